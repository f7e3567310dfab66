const STORAGE_KEY = 'afterglow.settings';

export const SPARKS = ['None', 'Few', 'Many'] as const;

export const defaults = {
  shake: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  rumble: 0.7,
  hints: true,
  sparks: 'Many' as (typeof SPARKS)[number],
};
type Settings = typeof defaults;

/** What was saved, without any value that the menu could not have chosen. */
function load(): Partial<Settings> {
  try {
    const { shake, rumble, hints, sparks } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? '{}');
    return {
      ...(typeof shake === 'boolean' && { shake }),
      ...(typeof rumble === 'number' && rumble >= 0 && rumble <= 1 && { rumble }),
      ...(typeof hints === 'boolean' && { hints }),
      ...(SPARKS.includes(sparks) && { sparks }),
    };
  } catch {
    return {};
  }
}

/** What the player chose in the settings menu. None of it changes the rules, so replays hold. */
export const settings: Readonly<Settings> = { ...defaults, ...load() };

export function changeSettings(change: Partial<Settings>): void {
  Object.assign(settings, change);
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify(settings));
  } catch {
    // Where storage is denied or full, the settings last until the page closes.
  }
}
