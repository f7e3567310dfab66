import { gameInputOf } from 'phaser-input-system/feature';
import { FUNCTION, NUMBER, TEXT, checkOptions, either, typed, type Rule } from '../util/checks';

/** Whether a game has a feature that the kit can do without. */
export const hasFeature = (
  scene: Phaser.Scene,
  name: 'dragFeature' | 'playersFeature' | 'rebindingFeature' | 'touchControlsFeature',
): boolean => gameInputOf(scene).features.has(name);

/** Text, or a function that returns it. */
export const LABEL = either(TEXT, FUNCTION);

/** A canvas ignores a colour that it cannot read, and draws in the one before. */
export const COLOR: Rule = [
  (it) => typeof it === 'string' && globalThis.CSS?.supports?.('color', it) !== false,
  'a CSS colour, such as "#ffd54a"',
];

const ruleFor = (sample: unknown): Rule =>
  typeof sample === 'number' ? NUMBER : typed(typeof sample);

/**
 * Fills in the options that are left out. Each one that is given must be known, and must pass its
 * rule or, if it has none, have the same type as its default.
 */
export function withDefaults<T extends object>(
  defaults: T,
  given: object = {},
  rules: Partial<Record<keyof T, Rule>> = {},
): T {
  const inferred = Object.entries(defaults).map(([name, usual]) => [
    name,
    ruleFor(usual ?? Object(given)[name]),
  ]);
  const options = Object.entries(
    checkOptions(given, { ...Object.fromEntries(inferred), ...rules }),
  );
  return { ...defaults, ...Object.fromEntries(options.filter(([, it]) => it !== undefined)) };
}
