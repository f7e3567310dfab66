export { bootGame, destroyGames } from './test-game';
export type { TestGame, TestGameConfig } from './test-game';
export type { TestKeys } from './keys';
export type { MouseButton, TestMouse } from './mouse';
export type { PadButton, TestPad, TestPadOptions } from './pad';
export type { TestFinger, TestTouch } from './touch';
