export const STYLE = `
:host { all: initial }
* { box-sizing: border-box; pointer-events: none; user-select: none }
.panel, .touch {
  position: fixed; z-index: 2147483647; color: #e8edf5; direction: ltr;
  font: 12px/16px system-ui, sans-serif; font-variant-numeric: tabular-nums;
}
.panel {
  display: grid; grid-template-rows: auto auto minmax(0, 1fr); overflow: hidden;
  width: min(400px, 100vw - 16px); max-height: calc(100dvh - 16px);
  background: #0e131ce6; border: 1px solid #ffffff26; border-radius: 8px;
}
.top { top: max(8px, env(safe-area-inset-top)) }
.bottom { bottom: max(8px, env(safe-area-inset-bottom)) }
.left { left: max(8px, env(safe-area-inset-left)) }
.right { right: max(8px, env(safe-area-inset-right)) }
header { grid-column: 1 / -1; display: flex; align-items: center; min-width: 0; padding-left: 10px; color: #a3b0c4 }
header b { color: #fff }
.status { flex: 1; padding: 0 4px 0 8px; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
button { all: unset; flex: none; width: 28px; height: 28px; text-align: center; cursor: pointer; pointer-events: auto; touch-action: manipulation }
button:hover { color: #fff }
.close, .fold { font-size: 18px }
.fold::before { content: '−' }
.folded .fold::before { content: '+' }
.panel.folded { display: block; width: auto !important }
.folded > div, .folded .status, .panel:not(.overflows) .scroll { display: none }
.state, .log { overflow: hidden auto; scrollbar-width: thin; scrollbar-color: #ffffff59 transparent }
.state { max-height: 55dvh }
section { padding: 5px 10px 6px; border-top: 1px solid #ffffff1a }
h2 { margin: 0; color: #8fa0ba; font: 600 10px/16px system-ui, sans-serif; letter-spacing: .08em; text-transform: uppercase }
.row { display: flex; gap: 8px; padding: 1px 0; align-items: baseline }
.row b { flex: none; min-width: 72px; max-width: 48%; font-weight: 600; overflow-wrap: anywhere }
.row div { display: flex; flex-wrap: wrap; gap: 2px 3px; min-width: 0 }
.row span { overflow-wrap: anywhere }
.state span { padding: 0 5px; border-radius: 4px; background: #ffffff14 }
.state .good { background: #17603c; color: #e2ffee }
.presses .row { padding: 2px 0 }
.presses .row div { flex-direction: column; gap: 0 }
.good { color: #7ce6a6 } .warn { color: #ffd479 } .bad { color: #ff9b93 } .idle { color: #a3b0c4 }
.touch { width: 48px; height: 48px; margin: -24px; border: 2px solid #7ce6a6; border-radius: 50%; box-shadow: 0 0 0 1px #0e131c }
.touch span { position: absolute; bottom: 50px; left: 50%; translate: -50%; padding: 0 5px; border-radius: 4px; background: #0e131ce6; white-space: nowrap }
@media (pointer: coarse) {
  button { width: 44px; height: 40px }
}
@media (max-width: 520px) {
  .panel { width: calc(100vw - 16px); max-height: 52dvh }
  .state { max-height: 34dvh }
}
@media (max-height: 520px) and (min-width: 521px) {
  .panel:has(.presses):has(.state section) { width: min(660px, 100vw - 16px); max-height: 86dvh; grid-template: auto minmax(0, 1fr) / 1fr 1fr }
  .state { max-height: none }
  .state:has(section) + .log:has(section) { contain: size; min-height: 55dvh }
}
`;
