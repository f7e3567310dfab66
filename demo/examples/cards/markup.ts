// The HTML of the card game's menus. In your own game it could as well be in the page.
const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ-⌫'].map(
  (letter) => `<button type="button" data-letter="${letter}">${letter}</button>`,
);

document.querySelector('#view')!.insertAdjacentHTML(
  'beforeend',
  `<style>
    dialog { width: 320px; padding: 16px; border: 0; border-radius: 14px; background: #1a2140; color: inherit }
    dialog { position: fixed; inset: 0; max-height: 85vh; overflow: auto; box-shadow: 0 0 0 100vmax #0008 }
    form { display: grid; gap: 8px }
    h2, p { margin: 0 0 4px }
    button, input { min-width: 0; min-height: 44px; padding: 0 8px; border: 0; border-radius: 8px; background: #2a3460; color: inherit; font: inherit }
    input { background: #10152a }
    dialog :focus { outline: 3px solid #ffd166 }
    .name { display: grid; grid-template-columns: 1fr 80px; gap: 8px }
    .letters { display: grid; grid-template-columns: repeat(7, 1fr); gap: 2px }
  </style>

  <dialog id="menu" aria-label="Menu">
    <form method="dialog">
      <h2>Little FreeCell</h2>
      <p>Build each suit up from its ace. Columns go down in alternating colours, and each free cell holds one card.</p>
      <button value="resume">Resume</button>
      <button value="deal">New deal</button>
    </form>
  </dialog>

  <dialog id="victory" aria-label="You won">
    <form method="dialog">
      <h2>You won!</h2>
      <div class="name">
        <input id="winner" aria-label="Your name" placeholder="Your name" maxlength="12" autocomplete="off" />
        <button value="save">Save</button>
      </div>
      <div class="letters">${letters.join('')}</div>
    </form>
  </dialog>`,
);

export const menu = document.querySelector<HTMLElement>('#menu')!;
export const victory = document.querySelector<HTMLElement>('#victory')!;
export const winner = document.querySelector<HTMLInputElement>('#winner')!;
