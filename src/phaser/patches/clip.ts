import Runtime from '../runtime';
import type { Camera } from '../objects';

type Matrix = Phaser.GameObjects.Components.TransformMatrix;
type WebGLRenderer = Phaser.Renderer.WebGL.WebGLRenderer;

/** What Phaser 4's WebGL renderer passes where the others pass a camera. */
interface DrawingContext {
  camera: Camera;
  useCanvas: boolean;
  height: number;
  state: { scissor: { box: number[] }; stencil: { func: { ref: number } } };
  getClone(): DrawingContext;
  setColorWritemask(r: boolean, g: boolean, b: boolean, a: boolean): void;
  /** From Phaser 4.2. */
  setStencil?(enabled: boolean, ...parameters: number[]): void;
  use(): void;
}

export type Surface = Camera | DrawingContext;
export type Draw = (renderer: unknown, source: unknown, surface: Surface, parent?: Matrix) => void;

const calcMatrix = Runtime.GameObjects.GetCalcMatrix as (
  ...args: Parameters<typeof Runtime.GameObjects.GetCalcMatrix> | [object, Camera, Matrix, boolean]
) => { calc: Matrix };

/**
 * Confines drawing to a rectangle that is centred in its parent's space. Phaser's masks will not
 * do: they ignore containers, and Phaser 4's need a framebuffer each.
 */
export class Clip {
  readonly frame: Phaser.GameObjects.Rectangle & { renderWebGL: Draw };
  private readonly mask: Phaser.Display.Masks.GeometryMask;
  private parent!: Matrix;

  constructor(scene: Phaser.Scene) {
    this.frame = new Runtime.GameObjects.Rectangle(scene, 0, 0, 1, 1, 0xffffff) as Clip['frame'];
    const renderWebGL: Draw = (renderer, _, surface) =>
      this.frame.renderWebGL(renderer, this.frame, surface, this.parent);
    this.mask = new Runtime.Display.Masks.GeometryMask(scene, { renderWebGL } as never);
  }

  beginCanvas(context: CanvasRenderingContext2D, camera: Camera, parent: Matrix): void {
    const { width, height } = this.frame;
    context.save();
    calcMatrix(this.frame, camera, parent).calc.setToContext(context);
    context.beginPath();
    context.rect(-width / 2, -height / 2, width, height);
    context.clip();
    context.beginPath();
    context.resetTransform();
  }

  /** Returns what to draw on until `endWebGL`. */
  beginWebGL(renderer: WebGLRenderer, surface: Surface, parent: Matrix): Surface {
    this.parent = parent;
    if (!('getClone' in surface)) {
      this.mask.preRenderWebGL(renderer, this.frame, surface);
      return surface;
    }
    const { calc } = calcMatrix(this.frame, surface.camera, parent, !surface.useCanvas);
    const inner = surface.getClone();
    this.scissor(inner, calc);
    // A scissor box is always upright.
    if ((calc.b || calc.c) && inner.setStencil) {
      const { gl } = renderer;
      this.stencil(renderer, inner, gl.INCR);
      inner.setStencil(true, gl.EQUAL, surface.state.stencil.func.ref + 1);
    }
    inner.use();
    return inner;
  }

  endWebGL(renderer: WebGLRenderer, surface: Surface, inner: Surface): void {
    if (!('getClone' in surface && 'getClone' in inner)) return this.mask.postRenderWebGL(renderer);
    if (inner.state.stencil?.func.ref !== surface.state.stencil?.func.ref)
      this.stencil(renderer, inner, renderer.gl.DECR);
    surface.getClone().use();
  }

  /** Narrows the context's scissor box, whose y points up, to the frame. */
  private scissor({ state, height }: DrawingContext, { a, b, c, d, tx, ty }: Matrix): void {
    const { frame } = this;
    const [x, y, across, up] = state.scissor.box;
    const reachX = (Math.abs(a * frame.width) + Math.abs(c * frame.height)) / 2;
    const reachY = (Math.abs(b * frame.width) + Math.abs(d * frame.height)) / 2;
    const left = Math.max(x, Math.round(tx - reachX));
    const low = Math.max(y, Math.round(height - ty - reachY));
    const right = Math.min(x + across, Math.round(tx + reachX));
    const high = Math.min(y + up, Math.round(height - ty + reachY));
    state.scissor.box = [left, low, Math.max(0, right - left), Math.max(0, high - low)];
  }

  /** Draws the frame into the stencil buffer alone. */
  private stencil(renderer: WebGLRenderer, context: DrawingContext, operation: number): void {
    const { EQUAL, KEEP } = renderer.gl;
    const writer = context.getClone();
    const { ref } = context.state.stencil.func;
    writer.setColorWritemask(false, false, false, false);
    writer.setStencil!(true, EQUAL, ref, 0xff, KEEP, KEEP, operation, 0, 0xff);
    writer.use();
    this.frame.renderWebGL(renderer, this.frame, writer, this.parent);
  }
}
