import { heldModifiers, listen, type DeviceHost } from './device-host';

type WithLayout = { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

/** What is printed on each key, by code: asked of the browser, or else learnt as keys are pressed. */
export function watchLegends(host: DeviceHost): Map<string, string> {
  const legends = new Map<string, string>();
  const learn = (key: string, code: string): void => {
    // Some layouts put the digits on the shifted level, but everyone calls those keys by them.
    if (key?.trim().length !== 1 || /^(Digit|Numpad|$)/.test(code)) return;
    const legend = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
    const known = legends.get(code) ?? code.replace('Key', '');
    legends.set(code, legend);
    if (legend !== known) host.legendsChanged();
  };
  (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach(learn),
    // Refused in frames that are not allowed the keyboard map.
    () => {},
  );
  listen(host, window, 'keydown', (event: KeyboardEvent) => {
    if (!event.isComposing && !heldModifiers(event).length) learn(event.key, event.code);
  });
  return legends;
}
