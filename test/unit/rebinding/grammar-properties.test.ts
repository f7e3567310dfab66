import fc from 'fast-check';
import { axis, button, vector } from 'phaser-input-system';
import { controls } from '../../../src/core/devices/controls';
import { RUNS } from './arbitraries';

const NAMES = [...controls.keys()];
const BUTTONS = NAMES.filter((name) => {
  const { shape, modifier } = controls.get(name);
  return shape === 'button' && !modifier;
});

/** The text with letters in any case, and spaces anywhere. */
const respelt = (text: string) =>
  fc
    .array(fc.nat(5), { minLength: text.length, maxLength: text.length })
    .map((ways) =>
      [...text]
        .map((c, i) => [c, c, c.toUpperCase(), c.toLowerCase(), ` ${c}`, `${c}\t`][ways[i]])
        .join(''),
    );

const chord = fc
  .tuple(
    fc.subarray(['Ctrl', 'Alt', '!Shift', 'Meta']),
    fc.uniqueArray(fc.constantFrom(...BUTTONS), { minLength: 1, maxLength: 2 }),
  )
  .map(([modifiers, keys]) => ({ modifiers, keys, proper: [...modifiers, ...keys].join('+') }));

test('any spelling of a chord, with its modifiers anywhere, has one proper form', () => {
  const spelt = chord.chain(({ modifiers, keys, proper }) =>
    fc
      .tuple(fc.shuffledSubarray(modifiers, { minLength: modifiers.length }), fc.nat(4))
      .chain(([mixed, at]) =>
        respelt([...mixed.slice(0, at), ...keys, ...mixed.slice(at)].join('+')),
      )
      .map((text) => [text, proper]),
  );
  fc.assert(
    fc.property(spelt, ([text, proper]) => {
      expect(button([text, proper]).defaults).toEqual([proper]);
    }),
    RUNS,
  );
});

test('any spelling and order of a composite has one proper form', () => {
  const parts = fc.shuffledSubarray(['up', 'left', 'down', 'right'], { minLength: 1 });
  const names = fc.array(fc.constantFrom(...BUTTONS), { minLength: 4, maxLength: 4 });
  fc.assert(
    fc.property(parts, names, (directions, keys) => {
      const entries = directions.map((part, i) => [part, keys[i]]);
      const shouted = entries.map((entry) => entry.map((it) => ` ${it.toUpperCase()}`)).reverse();
      const { defaults } = vector([entries, shouted].map(Object.fromEntries));
      expect(defaults).toEqual([Object.fromEntries(entries)]);
    }),
    RUNS,
  );
});

test('anything at all either parses to a stable form, or throws a plain Error', () => {
  const piece = fc.constantFrom(
    ...NAMES,
    ...Array(60).fill(['+', '!', 'Ctrl', 'WASD', '.']).flat(),
  );
  const text = fc.oneof(
    fc.array(piece, { maxLength: 7 }).map((it) => it.join('')),
    fc.array(piece, { maxLength: 3 }).map((it) => it.join('+')),
    fc.string({ unit: 'binary' }),
  );
  const composite = fc.dictionary(fc.constantFrom('up', 'Left', 'negative', '__proto__'), text);
  const input = fc.oneof(text, text, composite, fc.jsonValue());
  fc.assert(
    fc.property(fc.constantFrom(button, axis, vector), input, (define, binding: any) => {
      let proper;
      try {
        proper = define(binding).defaults;
      } catch (error) {
        expect([error.constructor, error.message.length < 300]).toEqual([Error, true]);
        return;
      }
      expect(define(JSON.parse(JSON.stringify(proper))).defaults).toEqual(proper);
    }),
    { ...RUNS, numRuns: RUNS.numRuns * 5 },
  );
});
