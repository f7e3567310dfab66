import { FUNCTION, NUMBER, TEXT, checkOptions, either, typed, type Rule } from '../util/checks';

/** Words, or a function that gives them. */
export const LABEL = either(TEXT, FUNCTION);

const ruleFor = (sample: unknown): Rule =>
  typeof sample === 'number' ? NUMBER : typed(typeof sample);

/** Fills in what is left out. Each setting must be known, and of the same type as its default. */
export function withDefaults<T extends object>(defaults: T, given: object = {}): T {
  const rules = Object.entries(defaults).map(([name, usual]) => [
    name,
    ruleFor(usual ?? Object(given)[name]),
  ]);
  const settings = Object.entries(checkOptions(given, Object.fromEntries(rules)));
  return { ...defaults, ...Object.fromEntries(settings.filter(([, it]) => it !== undefined)) };
}
