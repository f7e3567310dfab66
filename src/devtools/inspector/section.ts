/** How something went, or what state it is in. It decides the colour. */
type Tone = 'good' | 'warn' | 'bad' | 'plain' | 'idle';

/** A few words: a sentence, or a chip. */
export interface Note {
  text: string;
  tone: Tone;
}

/** A name, and what there is to say about it. */
export interface Row {
  name: string;
  notes: Note[];
  /** How deep in a tree it is. */
  depth?: number;
}

export const TITLES = {
  devices: 'Devices',
  actions: 'Actions',
  touches: 'Touches',
  screens: 'Screens',
  presses: 'Recent presses',
};

/** A part of the inspector. */
export type SectionName = keyof typeof TITLES;

export const note = (text: string, tone: Tone = 'plain'): Note => ({ text, tone });

export const decimals = (...values: number[]): string =>
  values.map((value) => value.toFixed(2)).join(', ');

export const asText = (section: SectionName, rows: Row[]): string =>
  [
    TITLES[section],
    ...rows.map(
      ({ name, notes, depth = 0 }) =>
        `${'  '.repeat(depth + 1)}${name}: ${notes.map(({ text }) => text).join('; ')}`,
    ),
  ].join('\n');
