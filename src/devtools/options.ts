/** What an option may be: a test, and the words for it in an error. */
export type Rule = readonly [accepts: (value: unknown) => boolean, expected: string];

export const BOOLEAN: Rule = [(value) => typeof value === 'boolean', 'true or false'];
export const FUNCTION: Rule = [(value) => typeof value === 'function', 'a function'];

/** Throws for a misspelt option or a value out of range. */
export function checkOptions<T extends object>(options: T, rules: Record<keyof T, Rule>): T {
  for (const [name, value] of Object.entries(options)) {
    if (!Object.hasOwn(rules, name))
      throw new Error(`Unknown option "${name}". Use ${Object.keys(rules).join(', ')}.`);
    const [accepts, expected] = rules[name as keyof T];
    if (value !== undefined && !accepts(value))
      throw new Error(`"${name}" must be ${expected}, not ${value}.`);
  }
  return options;
}
