import Phaser from 'phaser';
import { CameraInput } from '../input/camera-input';
import { createCrew } from '../input/crew';
import type { PilotInput } from '../input/pilot-input';
import { World } from '../rules/world';
import type { Run } from '../run';

/** The side of a square with the area that the camera shows, whatever the window's shape. */
const VIEW_SIZE = 780;

/** Joins the input to the rules, and follows the pilots with the camera. */
export class ArenaScene extends Phaser.Scene {
  world!: World;
  crew!: PilotInput[];
  view!: CameraInput;
  private readonly focus = new Phaser.Math.Vector2();

  constructor() {
    super('arena');
  }

  create(run: Run): void {
    const world = (this.world = new World(this, run.seed ?? 'title'));
    this.crew = run.seed ? createCrew(this, (player) => world.addPilot(player)) : [];
    for (const part of [world.tank, world.tank.turret]) part.setVisible(!!run.seed);
    this.view = new CameraInput(this);
    this.focus.reset();
    if (run.seed) this.inputSystem.scope().repeat('wave', 1500, 6000, () => world.addWave());
    else while (world.wave < 3) world.addWave();
    // On the game's step and not in `update`, since the window can be resized during a pause.
    this.inputSystem.on('step', () => this.aimCamera());
    this.aimCamera();
    this.scene.launch('hud', run);
  }

  override update(_time: number, delta: number): void {
    const seconds = delta / 1000;
    this.view.update(seconds);
    for (const input of this.crew) input.update(this.view.turn);
    this.world.step(seconds);
    for (const { pilot } of this.crew) this.focus.lerp(pilot, 1 - Math.exp(-5 * seconds));
  }

  private aimCamera(): void {
    const { width, height } = this.scale;
    const [first, second] = this.crew;
    const apart = second ? Phaser.Math.Distance.BetweenPoints(first.pilot, second.pilot) : 0;
    const fit = Math.min(
      Math.sqrt(width * height) / VIEW_SIZE,
      Math.min(width, height) / (apart + 150),
    );
    this.cameras.main
      .setZoom(this.view.zoom * fit)
      .setRotation(this.view.turn)
      .centerOn(this.focus.x, this.focus.y);
  }
}
