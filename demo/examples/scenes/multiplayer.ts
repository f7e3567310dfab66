import Phaser from 'phaser';
import { actionMap, button, vector } from 'phaser-input-system';
import { drawHero, palette, ripple, say, walk } from '../art';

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
    say(this, `Player ${player + 1} is in. Enter or a pad joins.`);
  }
}
