/** Throws unless `valid`, saying what was expected. */
export function demand(valid: unknown, name: string, expected: string, value: unknown): void {
  if (valid) return;
  const got = typeof value === 'string' ? `"${value}"` : String(value);
  throw new Error(`"${name}" must be ${expected}, not ${got}.`);
}

export const demandFunction = (name: string, value: unknown): void =>
  demand(typeof value === 'function', name, 'a function', value);

export const demandLabel = (name: string, value: unknown): void =>
  demand(/string|function/.test(typeof value), name, 'text, or a function that gives it', value);

/** Fills in what is left out. Each setting must be known, and of the same type as its default. */
export function withDefaults<T extends object>(what: string, defaults: T, given: object = {}): T {
  const settings = { ...defaults } as Record<string, unknown>;
  for (const [name, value] of Object.entries(given)) {
    if (!Object.hasOwn(defaults, name))
      throw new Error(`"${name}" is not in ${what}. Use ${Object.keys(defaults).join(', ')}.`);
    if (value === undefined) continue;
    const type = typeof (settings[name] ?? value);
    const valid = type === 'number' ? Number.isFinite(value) : typeof value === type;
    demand(valid, name, `a ${type}`, value);
    settings[name] = value;
  }
  return settings as T;
}
