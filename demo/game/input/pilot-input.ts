import type Phaser from 'phaser';
import type { Action, InputHandle } from 'phaser-input-system';
import type { Pilot } from '../rules/pilot';
import { settings } from '../settings';
import { inTank, onFoot } from './actions';

/** Turns one player's actions into what their pilot does. Each handle is an input mode. */
export class PilotInput {
  readonly walking: InputHandle<typeof onFoot>;
  readonly driving: InputHandle<typeof inTank>;
  private aimsByMouse = false;

  constructor(
    private readonly scene: Phaser.Scene,
    readonly pilot: Pilot,
  ) {
    const { inputSystem } = scene;
    const { player } = pilot;
    const walking = (this.walking = inputSystem.use(onFoot, { player }));
    const driving = (this.driving = inputSystem.use(inTank, { player, enabled: false }));

    // The key that boards is still down after the switch, and does not count as `leave`.
    walking.actions.board.on('press', () => pilot.board() && walking.switchTo(driving));
    driving.actions.leave.on('press', () => {
      pilot.leave();
      driving.switchTo(walking);
    });

    if (player === 0) inputSystem.on('mousemove', () => (this.aimsByMouse = true));
    pilot.on('jolt', (strength: number) => {
      const strong = strength * settings.rumble;
      if (strong) inputSystem.players.rumble(player, { duration: 160, strong });
    });
    pilot.once('destroy', () => [walking, driving].forEach((handle) => handle.destroy()));
  }

  /** `turn` is the camera's rotation: up on a stick is always up on the screen. */
  update(turn: number): void {
    const { pilot } = this;
    if (pilot.tank) {
      const { drive, turret, cannon, boost } = this.driving.actions;
      this.steer(drive, turret, cannon, turn);
      pilot.tank.boosting = boost.down;
    } else {
      const { move, aim, fire, dash, board } = this.walking.actions;
      this.steer(move, aim, fire, turn);
      board.enabled = pilot.canBoard;
      pilot.boarding = board.progress;
      if (pilot.canDash && dash.consume()) pilot.dash();
    }
  }

  private steer(move: Action, aim: Action, fire: Action, turn: number): void {
    const { pilot } = this;
    pilot.thrust.set(move.x, move.y).rotate(-turn);
    if (aim.down) {
      this.aimsByMouse = false;
      pilot.aim = Math.atan2(aim.y, aim.x) - turn;
    } else if (this.aimsByMouse) {
      const { x, y } = this.scene.inputSystem.worldPointer();
      pilot.aim = Math.atan2(y - pilot.y, x - pilot.x);
    } else if (move.down) {
      pilot.aim = pilot.thrust.angle();
    }
    if (fire.down || aim.value > 0.5) pilot.fire();
  }
}
