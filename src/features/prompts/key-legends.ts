import { heldModifiers, listen, type DeviceHost } from '../../core/devices/device-host';

type WithLayout = { keyboard?: { getLayoutMap?(): Promise<Map<string, string>> } };

/** Keyboards for other scripts carry Latin letters too, and players know game keys by those. */
const LEGEND = /^[\p{sc=Latin}\p{P}\p{S}]$/u;

/** What is printed on each key, by code: asked of the browser, or else learnt as keys are pressed. */
export function watchLegends(host: DeviceHost): Map<string, string> {
  const legends = new Map<string, string>();
  if (/Mac|iP/.test(navigator.platform)) legends.set('Meta', 'Cmd').set('Alt', 'Option');
  else if (/Win/.test(navigator.platform)) legends.set('Meta', 'Win');

  /** Says whether that is news. */
  const learn = (code: string, key: string): boolean => {
    // Some layouts put the digits on the shifted level, but everyone calls those keys by them.
    if (!LEGEND.test(key) || /^(Digit|Numpad|$)/.test(code)) return false;
    const legend = key.toUpperCase().length === 1 ? key.toUpperCase() : key;
    const known = legends.get(code) ?? code.replace('Key', '');
    legends.set(code, legend);
    return legend !== known;
  };
  (navigator as WithLayout).keyboard?.getLayoutMap?.().then(
    (layout) => [...layout].filter((entry) => learn(...entry)).length && host.legendsChanged(),
    // Refused in frames that are not allowed the keyboard map.
    () => {},
  );
  listen(host, window, 'keydown', (event: KeyboardEvent) => {
    const shifted = heldModifiers(event).length || event.getModifierState?.('AltGraph');
    if (!event.isComposing && !shifted && learn(event.code, event.key)) host.legendsChanged();
  });
  return legends;
}
