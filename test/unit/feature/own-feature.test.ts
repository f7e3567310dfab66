// A feature as someone outside this repository would write it, with only the published entry points.
import Phaser from 'phaser';
import { actionMap, allFeatures, axis, button, createInputSystem } from 'phaser-input-system';
import { record, replay } from 'phaser-input-system/devtools';
import { defineControl, gameInputOf, type Feature } from 'phaser-input-system/feature';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

const pedal = defineControl('Midi.Pedal', { device: 'keyboard', feature: 'midiFeature' });
const bend = defineControl('Midi.Bend', { device: 'keyboard', shape: 'axis' });
const piano = actionMap('piano', { sustain: button('midi.pedal'), pitch: axis('Midi.Bend') });

const port = new EventTarget();
const play = (detail) => port.dispatchEvent(new CustomEvent('message', { detail }));

class PedalLamp extends Phaser.GameObjects.Arc {
  readonly channel: number;

  constructor(scene, x, y) {
    super(scene, x, y, 10);
    this.channel = gameInputOf(scene).features.get(midiFeature, 'PedalLamp').channel;
  }
}

const midiFeature: Feature<{ channel: number }> = {
  name: 'midiFeature',
  setup(input) {
    const midi = { channel: 1 };
    input.devices.add([pedal, bend]);
    const onMessage = ({ detail }: CustomEvent) => {
      if ((detail.channel ?? 1) !== midi.channel) return;
      if ('note' in detail) input.scenes.announce('midinote', detail.note);
      else input.devices.send('bend' in detail ? bend : pedal, detail.bend ?? detail.pedal);
    };
    port.addEventListener('message', onMessage, { signal: input.signal });
    return midi;
  },
  members: { midi: (midi, { scene }) => ({ midi, scene }) },
  factories: { pedalLamp: PedalLamp },
  options: {
    midiChannel: {
      rule: [Number.isInteger, 'a whole number'],
      apply: (midi, channel: number) => (midi.channel = channel),
    },
  },
  events: ['midinote'],
};

async function boot(...features) {
  const plugin = createInputSystem(...features);
  const t = await bootGame({
    plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
  });
  return { t, inputSystem: t.inputSystem as any, add: t.scene.add as any };
}

afterEach(destroyGames);

test('its device drives actions, loses no quick press, and is cancelled by a blur', async () => {
  const { t, inputSystem } = await boot(midiFeature);
  const { sustain, pitch } = inputSystem.use(piano).actions;
  const log = [];
  for (const event of ['press', 'release', 'cancel']) sustain.on(event, () => log.push(event));
  for (const message of [{ pedal: 1 }, { pedal: 0 }, { pedal: 1 }, { bend: -0.25 }]) play(message);
  t.step();
  expect(pitch.value).toBe(-0.25);
  t.blur();
  t.step();
  expect([log, pitch.value]).toEqual([['press', 'release', 'press', 'cancel'], 0]);
});

test('it adds a member, a factory, an option and an event', async () => {
  const { t, inputSystem, add } = await boot(midiFeature);
  const notes = [];
  inputSystem.configure({ midiChannel: 2 }).on('midinote', (note) => notes.push(note));
  play({ note: 60 });
  play({ note: 62, channel: 2 });
  t.step();
  const lamp = add.pedalLamp(5, 6);
  expect([notes, lamp.x, lamp.channel, t.scene.children.exists(lamp)]).toEqual([[62], 5, 2, true]);
  expect(inputSystem.midi.scene).toBe(t.scene);
  expect(inputSystem.midi).toBe(inputSystem.midi);
  expect(() => inputSystem.configure({ midiChannel: 'a' })).toThrow(/must be a whole number/);
});

test('another game on the page gets none of it', async () => {
  await boot(midiFeature);
  const { inputSystem, add } = await boot();
  expect(inputSystem.midi).toBeUndefined();
  expect(() => inputSystem.use(piano)).toThrow(/"Midi.Pedal" needs midiFeature/);
  expect(() => add.pedalLamp(0, 0)).toThrow(/pedalLamp/);
  expect(() => inputSystem.configure({ midiChannel: 2 })).toThrow(/midiChannel/);
  expect(() => inputSystem.on('midinote', () => {})).toThrow(/midinote/);
});

test('the built-in features label, capture, block and replay its controls', async () => {
  const { t, inputSystem, add } = await boot(...allFeatures, midiFeature);
  const { sustain } = inputSystem.use(piano).actions;
  const stamp = () => (play({ pedal: 1 }), play({ pedal: 0 }), t.step(2));
  const press = jest.fn();
  sustain.on('press', press);
  expect(inputSystem.label(sustain)).toBe('Midi pedal');

  inputSystem.bindings.set(sustain, 'Space');
  const captured = inputSystem.bindings.capture(sustain);
  stamp();
  await captured;
  expect(inputSystem.bindings.get(sustain)).toEqual(['Midi.Pedal']);

  void inputSystem.ui.push(add.screen());
  stamp();
  inputSystem.ui.pop();
  expect(press).toHaveBeenCalledTimes(0);

  const recorder = record(t.scene);
  t.step();
  stamp();
  replay(t.scene, recorder.stop());
  t.step(5);
  expect(press).toHaveBeenCalledTimes(2);
});
