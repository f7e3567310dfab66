import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { domScreen } from 'phaser-input-system/dom';
import { colors, drawHero, say, tile, walk } from '../art';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  pause: button(['Escape', 'Pad.Start']),
});

// Any HTML will do, whether it is written by hand or by React, Vue or Svelte.
const html = `
  <style>
    #pause { position: fixed; inset: 0; margin: auto; width: min(300px, 80vw); height: fit-content;
      max-height: 80vh; overflow: auto; display: grid; gap: 12px; padding: 20px; border-radius: 16px;
      background: ${colors.panel}; color-scheme: dark }
    #pause label { display: flex; align-items: center; justify-content: space-between; min-height: 44px }
    #pause :is(button, select, [type=text]) { font: inherit; padding: 10px; max-width: 100% }
    #pause :focus-visible { outline: 3px solid ${colors.yellow}; outline-offset: 3px }
  </style>
  <form id="pause" role="dialog" aria-label="Paused">
    <button type="button" name="resume">Resume</button>
    <label>Size <input type="range" name="size" min="1" max="3" step="0.25" value="1" /></label>
    <label>Speed <select name="speed"><option value="1">Walk<option value="2">Run</select></label>
    <label>Ghost <input type="checkbox" name="ghost" /></label>
    <label>Name <input type="text" name="hero" value="Ada" size="10" maxlength="12" /></label>
  </form>`;

export default class HtmlMenu extends Phaser.Scene {
  create(): void {
    document.body.insertAdjacentHTML('beforeend', html);
    const form = document.querySelector<HTMLFormElement>('#pause')!;
    const menu = domScreen(this, form, { pauses: true, wrap: true });
    const open = (): unknown => this.inputSystem.ui.push(menu);

    const hero = drawHero(this, 360, 600);
    form.resume.onclick = () => menu.close();
    form.onsubmit = (event) => event.preventDefault();
    form.oninput = () => {
      hero.setScale(Number(form.size.value)).setAlpha(form.ghost.checked ? 0.4 : 1);
      say(this, `${form.hero.value} is size ${form.size.value}`);
    };

    const { move, pause } = this.inputSystem.use(onFoot).actions;
    move.on('holding', () => walk(hero, move, this.game.loop.delta * 0.3 * form.speed.value));
    pause.on('press', open);
    const hud = this.add.screen({ mode: 'game', isActivated: true });
    hud.item(tile(this, 620, 130, 'Pause', 160), open);
    say(this, 'Press Escape or Start');
  }
}
