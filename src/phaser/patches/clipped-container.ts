import type { Camera } from '../objects';
import Runtime from '../runtime';
import { Clip, type Draw, type Surface } from './clip';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;

const { renderCanvas, renderWebGL } = Runtime.GameObjects.Container.prototype as unknown as Record<
  'renderCanvas' | 'renderWebGL',
  Draw
>;

/**
 * A Container that is drawn only within its parent's size. It wraps Phaser's private render methods,
 * which Phaser 4 calls without `this`.
 */
export abstract class ClippedContainer extends Runtime.GameObjects.Container {
  private readonly clip: Clip;

  constructor(scene: Phaser.Scene) {
    super(scene);
    this.clip = new Clip(scene);
    this.once('destroy', () => this.clip.frame.destroy());
  }

  protected abstract beforeDraw(): void;

  protected abstract afterDraw(): void;

  renderCanvas(
    renderer: Phaser.Renderer.Canvas.CanvasRenderer,
    container: ClippedContainer,
    camera: Camera,
    parent: Matrix,
  ): void {
    const context = renderer.currentContext;
    container.prepare();
    container.clip.beginCanvas(context, camera, parent);
    renderCanvas(renderer, container, camera, parent);
    context.restore();
    container.afterDraw();
  }

  renderWebGL(
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    container: ClippedContainer,
    surface: Surface,
    parent: Matrix,
  ): void {
    container.prepare();
    const inner = container.clip.beginWebGL(renderer, surface, parent);
    renderWebGL(renderer, container, inner, parent);
    container.clip.endWebGL(renderer, surface, inner);
    container.afterDraw();
  }

  private prepare(): void {
    const { width, height } = this.parentContainer;
    const { frame } = this.clip;
    if (frame.width !== width || frame.height !== height) frame.setSize(width, height).setOrigin();
    frame.setScrollFactor(this.scrollFactorX, this.scrollFactorY);
    this.beforeDraw();
  }
}
