import type Phaser from 'phaser';
import type { Pilot } from '../rules/pilot';
import { PilotInput } from './pilot-input';

const MAX_PLAYERS = 2;

/** Whether a spare pad can join the game in this scene. */
export const isInviting = ({ inputSystem }: Phaser.Scene): boolean =>
  !inputSystem.scope().isRunning('invite') && inputSystem.players.list.length < MAX_PLAYERS;

/** Keeps a pilot for each player, as they join and leave. The list stays up to date. */
export function createCrew(scene: Phaser.Scene, spawn: (player: number) => Pilot): PilotInput[] {
  const { inputSystem } = scene;
  const { players } = inputSystem;
  const crew = [new PilotInput(scene, spawn(0))];
  const join = (player: number): void => {
    if (player < MAX_PLAYERS) crew[player] ??= new PilotInput(scene, spawn(player));
  };
  const leave = (player: number): void => crew.splice(player, 1)[0]?.pilot.destroy();

  inputSystem.scope().run('invite', function* () {
    // Until player one has moved, a pad is theirs, even if they clicked Play with the mouse.
    if (!players.isJoining) yield crew[0].walking.actions.move;
    players.startJoining({ max: MAX_PLAYERS });
    players.list.forEach(join);
    inputSystem.on('join', join).on('leave', leave);
  });
  return crew;
}
