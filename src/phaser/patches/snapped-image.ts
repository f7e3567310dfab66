import Runtime from '../runtime';

type Renderer = Phaser.Renderer.Canvas.CanvasRenderer;
type Camera = Phaser.Cameras.Scene2D.Camera;
type Matrix = Phaser.GameObjects.Components.TransformMatrix;

/** The bias makes two slices agree on an edge that lies halfway between pixels. */
const snap = (value: number): number => Math.round(value + 0.01);

/**
 * An Image whose edges fall on whole pixels under the Canvas renderer. Phaser's own would leave
 * hairlines between the slices of a panel, and with `roundPixels` it draws every Image half a texel
 * too large, which distorts pixel art and makes a stretched slice overshoot.
 */
export class SnappedImage extends Runtime.GameObjects.Image {
  constructor(scene: Phaser.Scene) {
    super(scene, 0, 0, '__DEFAULT');
  }

  /** Replaces Phaser's private method of the same name. @internal */
  renderCanvas(renderer: Renderer, image: SnappedImage, camera: Camera, parent?: Matrix): void {
    const { frame } = image;
    camera.addToRenderList(image);
    if (image.flipX || image.flipY || image.isCropped || image.mask)
      return renderer.batchSprite(image, frame, camera, parent);

    const context = renderer.currentContext;
    const { calc } = Runtime.GameObjects.GetCalcMatrix(image, camera, parent);
    let left = -image.displayOriginX;
    let top = -image.displayOriginY;
    let width = frame.cutWidth;
    let height = frame.cutHeight;
    context.save();
    if (calc.b || calc.c || calc.a < 0 || calc.d < 0) calc.setToContext(context);
    else {
      context.resetTransform();
      left = calc.tx + calc.a * left;
      top = calc.ty + calc.d * top;
      width = snap(left + calc.a * width) - snap(left);
      height = snap(top + calc.d * height) - snap(top);
      left = snap(left);
      top = snap(top);
    }
    context.globalAlpha = camera.alpha * image.alpha;
    context.globalCompositeOperation = renderer.blendModes[image.blendMode as number];
    context.imageSmoothingEnabled = !frame.source.scaleMode;
    const { cutX, cutY, cutWidth, cutHeight } = frame;
    const source = frame.source.image as CanvasImageSource;
    context.drawImage(source, cutX, cutY, cutWidth, cutHeight, left, top, width, height);
    context.restore();
  }
}
