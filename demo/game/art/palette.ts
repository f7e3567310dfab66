export const palette = {
  night: '#07061a',
  ink: '#0d0b2b',
  grid: '#6a5cff',
  text: '#f4f1ff',
  muted: '#aaa4dc',
  cyan: '#4df3ff',
  lime: '#b6ff5c',
  pink: '#ff4d9d',
  violet: '#b07bff',
  orange: '#ff8a4d',
  gold: '#ffd166',
};

export const font = 'Inter, system-ui, "Segoe UI", Roboto, sans-serif';

/** The colour of each thing that gives off sparks. */
export const glows: Record<string, string> = {
  pilot0: palette.cyan,
  pilot1: palette.lime,
  dart: palette.pink,
  spinner: palette.violet,
  hulk: palette.orange,
};

/** For Shapes and Graphics, which take numbers. */
export const hex = (color: string): number => parseInt(color.slice(1), 16);
