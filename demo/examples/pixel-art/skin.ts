import type { KitOptions, SkinPart } from 'phaser-input-system/kit';
import { GLYPHS, PALETTE } from './atlas';

const part = (frame: string, corner = 0): SkinPart => ({ texture: 'ui', frame, corner });

const states = { focus: { frame: 'button lit' }, pressed: { frame: 'button down' } };

/** What `createKit` needs to draw every menu in the game's own art. */
export const pixelKit: KitOptions = {
  unit: 1,
  theme: {
    titleSize: 16,
    rowHeight: 15,
    gap: 1,
    text: PALETTE.w,
    mutedText: PALETTE.s,
    accent: PALETTE.y,
    danger: '#ff9a8f',
    keyText: PALETTE.k,
  },
  skin: {
    bitmapFont: 'pixel',
    panel: part('panel', 4),
    button: { ...part('button', 3), ...states },
    tab: { ...part('tab', 3), ...states },
    currentTab: part('current tab', 3),
    focusRing: part('ring', 3),
    toggleOn: part('on'),
    toggleOff: part('off'),
    sliderTrack: part('track', 2),
    sliderFill: part('fill', 2),
    sliderThumb: part('thumb'),
    leftArrow: part('left'),
    rightArrow: part('right'),
    resetIcon: part('reset'),
    clearIcon: part('clear'),
    stickArea: part('well', 3),
    deadZone: part('button', 2),
    stickDot: part('dot'),
    slot: { ...part('well', 3), hover: { frame: 'well lit' } },
    textBox: part('well', 3),
    caret: part('gold'),
    meter: part('gold'),
    scrollBar: part('bar'),
    key: part('key', 3),
    padButton: part('pad button', 3),
    touchHandle: part('handle', 3),
    currentTouchHandle: part('current handle', 3),
    glyphs: Object.fromEntries(Object.keys(GLYPHS).map((name) => [name, part(name)])),
  },
};
