import Runtime from '../../phaser/runtime';
import type { Visual } from '../../phaser/objects';
import { Clip, type Draw, type Surface } from './clip';
import { Cull } from './cull';
import { DomClip } from './dom-clip';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

const { renderCanvas, renderWebGL } = Runtime.GameObjects.Container.prototype as unknown as Record<
  'renderCanvas' | 'renderWebGL',
  Draw
>;

/** A Container that is drawn only within its parent's size. Phaser 4 calls these without `this`. */
export class Pane extends Runtime.GameObjects.Container {
  private readonly clip: Clip;
  private readonly cull = new Cull();
  private readonly domClip = new DomClip(this);

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.clip = new Clip(scene);
    this.once('destroy', () => this.clip.frame.destroy());
  }

  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    pane: Pane,
    camera: Phaser.Cameras.Scene2D.Camera,
    parent: Matrix,
  ): void {
    const context = renderer.currentContext;
    pane.prepare();
    pane.clip.beginCanvas(context, camera, parent);
    renderCanvas(renderer, pane, camera, parent);
    context.restore();
    pane.finish();
  }

  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    pane: Pane,
    surface: Surface,
    parent: Matrix,
  ): void {
    pane.prepare();
    const inner = pane.clip.beginWebGL(renderer, surface, parent);
    renderWebGL(renderer, pane, inner, parent);
    pane.clip.endWebGL(renderer, surface, inner);
    pane.finish();
  }

  private finish(): void {
    this.cull.undo();
    this.domClip.update();
  }

  private prepare(): void {
    const { width, height } = this.parentContainer;
    const { frame } = this.clip;
    if (frame.width !== width || frame.height !== height) frame.setSize(width, height).setOrigin();
    frame.setScrollFactor(this.scrollFactorX, this.scrollFactorY);
    const left = -width / 2 - this.x;
    const top = -height / 2 - this.y;
    this.cull.outside(this.list as Visual[], left, top, left + width, top + height);
  }
}
