import { directionsOf, type Binding, type PadFamily, type PromptInfo } from 'phaser-input-system';
import { paintAt, type Picture } from '../draw/picture';
import { usableScale } from './frames';
import type { Skin } from './skin';

/** Game pixels, rounded, in a size that suits a 16-pixel font. */
const pixels = (skin: Skin, size: number): number => Math.round(size * skin.detail);

function textPicture(skin: Skin, text: string, size: number, color: string): Picture & Measured {
  const font = skin.font({ size: (size * skin.detail) / skin.unit, weight: 700 });
  const measured = { textWidth: Math.ceil(font.width(text)), lineHeight: font.lineHeight };
  return { ...skin.line(font, text, color), ...measured };
}

/** The size of a line of text without the margins of its picture. */
interface Measured {
  textWidth: number;
  lineHeight: number;
}

/** Paints `text` centred in a box, over `background` if there is one. */
function labelled(
  text: Picture,
  box: Omit<Picture, 'paint'>,
  rise = 0,
  background?: Picture,
): Picture {
  const { width, height } = box;
  return {
    key: `${box.key} ${text.key}`,
    width,
    height,
    isCrisp: text.isCrisp || box.isCrisp,
    paint(context) {
      if (background) paintAt(context, background, 0, 0);
      const top = Math.round((height - text.height) / 2) - rise;
      paintAt(context, text, Math.round((width - text.width) / 2), top);
    },
  };
}

/** A control's name on a key cap, or on a pad's button. An on-screen control has no `control`. */
function namePlate(skin: Skin, control: string, label: string): Picture {
  const isKey = control.includes('+') || (!!control && !control.includes('.'));
  const name = isKey ? 'key' : 'padButton';
  const color = skin.textColorOn(name, 'rest') ?? (isKey ? skin.theme.keyText : '#fff');
  const text = textPicture(skin, label, isKey ? 13 : 11, color);
  const own = skin.part(name);
  const width = Math.max(own.width, text.textWidth + pixels(skin, isKey ? 13 : 16) - 1);
  const height = Math.max(own.height, Math.ceil(text.lineHeight) + 2);
  const plate = skin.whole(name, { width, height });
  return labelled(text, plate, isKey ? Math.floor(1.5 * skin.detail) : 0, plate);
}

function plus(skin: Skin): Picture {
  const text = textPicture(skin, '+', 14, skin.theme.mutedText);
  return labelled(text, { key: '', width: text.textWidth, height: Math.ceil(text.lineHeight) });
}

/** An axis with no glyph is shown by those of its two directions, since its name is long. */
function picturesOf(skin: Skin, control: string, label: string, family: PadFamily): Picture[] {
  const own = skin.glyph(control, label, family);
  if (own) return [own];
  const halves = Object.values(directionsOf(control as Binding) ?? {}).flatMap(
    (half) => skin.glyph(half, label, family) ?? [],
  );
  return halves.length === 2 && control.startsWith('Pad.')
    ? halves
    : [namePlate(skin, control, label)];
}

/** A prompt's glyphs in a row. Its width is 0 if there is nothing to press. */
export function promptPicture(skin: Skin, { parts, family, separator }: PromptInfo): Picture {
  const glyphs = parts.flatMap(({ control, label }, i) => [
    ...(i && separator === '+' ? [plus(skin)] : []),
    ...picturesOf(skin, control, label, family),
  ]);
  const spacing = pixels(skin, 2);
  const height = Math.max(0, ...glyphs.map((it) => it.height));
  return {
    key: `prompt ${glyphs.map((it) => it.key).join(' | ')}`,
    width: Math.max(0, glyphs.reduce((sum, it) => sum + it.width + spacing, 0) - spacing),
    height,
    isCrisp: glyphs.some((it) => it.isCrisp),
    paint(context) {
      let left = 0;
      for (const glyph of glyphs) {
        paintAt(context, glyph, left, Math.floor((height - glyph.height) / 2));
        left += glyph.width + spacing;
      }
    },
  };
}

/** A picture at another scale, or at the nearest whole one if it is pixel art. Its sides are even. */
export function scalePicture(picture: Picture, wanted: number): Picture {
  const scale = usableScale(wanted, !!picture.isCrisp);
  const [width, height] = [picture.width * scale, picture.height * scale];
  const even = (size: number): number => 2 * Math.max(1, Math.ceil(size / 2 - 1e-6));
  return {
    key: `${picture.key} times ${scale}`,
    width: even(width),
    height: even(height),
    isCrisp: picture.isCrisp,
    paint(context) {
      context.scale(scale, scale);
      picture.paint(context);
    },
  };
}
