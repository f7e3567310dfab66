import { bootGame } from 'phaser-input-system/testing';

/** A game that notes each of these gesture events. `names` takes what it has so far. */
export async function listen(events, config = {}, gestures = {}) {
  const t = await bootGame(config);
  t.inputSystem.configure({ gestures });
  const seen = [];
  for (const event of events) t.inputSystem.gestures.on(event, (g) => seen.push({ ...g, event }));
  return { t, seen, names: () => seen.splice(0).map(({ event }) => event) };
}
