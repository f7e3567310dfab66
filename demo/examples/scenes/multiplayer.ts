import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { drawHero, label, palette, ripple, say, walk } from '../art';

const onFoot = actionMap('onFoot', {
  move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
  shout: button(['Space', 'Enter', 'Pad.South']),
});

export default class Multiplayer extends Phaser.Scene {
  create(): void {
    const { players } = this.inputSystem;
    players.startJoining({ max: 4 });
    players.splitKeyboard(['Arrows', 'Enter']);
    players.list.forEach((player) => this.spawn(player));
    this.inputSystem.on('join', (player) => this.spawn(player));
    this.add.joystick();
  }

  spawn(player: number): void {
    const hero = drawHero(this, 150 + 140 * player, 360, palette[player]);
    const { move, shout } = this.inputSystem.use(onFoot, { player }).actions;
    move.on('holding', () => walk(hero, move, this.game.loop.delta * 0.3));
    shout.on('press', () => {
      ripple(this, hero);
      this.inputSystem.players.rumble(player);
    });
    // No `join` comes when the first player, who is always in, picks up a pad.
    const tag = label(this, 0, 0, '', 22);
    this.inputSystem.on('step', () => {
      const device = this.inputSystem.players.padOf(player) ? 'pad' : 'no pad';
      tag.setText(`P${player + 1}, ${device}`).setPosition(hero.x, hero.y - 56);
    });
    say(this, `Player ${player + 1} is in. Enter or a pad joins.`);
  }
}
