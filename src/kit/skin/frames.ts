import Runtime from '../../phaser/runtime';
import type { Picture } from '../draw/picture';

type Frame = Phaser.Textures.Frame;

interface FrameName {
  texture: string;
  frame?: string | number;
  corner?: number;
}

/** One of the game's frames. `user` names what asked for it, for the error if it is missing. */
export function findFrame(scene: Phaser.Scene, wanted: FrameName, user: string): Frame {
  const { textures } = scene.sys;
  const { texture: key, frame: name, corner = 0 } = wanted;
  if (key === undefined) throw new Error(`${user} needs a "texture".`);
  if (!textures.exists(key))
    throw new Error(
      `${user} uses the texture "${key}", which is not loaded. Load it in preload().`,
    );
  const texture = textures.get(key);
  if (name !== undefined && !texture.has(String(name)))
    throw new Error(`${user} uses the frame "${name}", which the texture "${key}" does not have.`);

  const frame = texture.get(name);
  const { source, realWidth, realHeight } = frame;
  if (source.isRenderTexture || source.isGLTexture || source.compressionAlgorithm)
    throw new Error(`${user} uses the texture "${key}", which must be an image or a canvas.`);
  if (frame.rotated)
    throw new Error(
      `${user} uses the frame "${frame.name}", which is rotated in its atlas. Pack it upright.`,
    );
  if (2 * corner >= Math.max(realWidth, realHeight))
    throw new Error(
      `${user} has a corner of ${corner}, which leaves no middle in ${realWidth} × ${realHeight} pixels.`,
    );
  return frame;
}

export const isPixelArt = ({ source }: Frame): boolean =>
  source.scaleMode === Runtime.ScaleModes.NEAREST;

/** Pixel art stays crisp only at whole multiples of its size. */
export const usableScale = (scale: number, isCrisp: boolean): number =>
  isCrisp ? Math.max(1, Math.round(scale)) : scale;

/** A copy of a frame at a scale. Slicing the copy adds no frames to the game's own texture. */
export function framePicture(
  frame: Frame,
  corner: number,
  scale: number,
  isCrisp: boolean,
): Picture {
  const { cutX, cutY, cutWidth, cutHeight, realWidth, realHeight } = frame;
  const [width, height] = [realWidth, realHeight].map((it) => Math.max(1, Math.round(it * scale)));
  return {
    key: `frame ${frame.texture.key} ${frame.name}`,
    width,
    height,
    corner: Math.round(corner * scale),
    isCrisp,
    paint(context) {
      const image = frame.source.image as CanvasImageSource;
      context.scale(width / realWidth, height / realHeight);
      // An atlas may have trimmed the clear pixels around the frame.
      context.drawImage(
        image,
        cutX,
        cutY,
        cutWidth,
        cutHeight,
        frame.x,
        frame.y,
        cutWidth,
        cutHeight,
      );
    },
  };
}
