import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame } from 'phaser-input-system/testing';

const map = actionMap('thumbs', {
  walk: vector('Pad.Dpad'),
  move: vector('Pad.LeftStick'),
  jump: button('Pad.South'),
  run: button('Pad.West'),
  fire: button('Touch.Press'),
});

/** A phone with a few live actions, whose buttons' events go to `log`. */
export async function playOnPhone(config = {}) {
  const t = await bootGame({ touchDevice: true, ...config });
  const { actions } = t.inputSystem.use(map);
  const log = [];
  for (const name of ['jump', 'run', 'fire']) {
    for (const event of ['press', 'release', 'cancel'])
      actions[name].on(event, () => log.push(`${name} ${event}`));
  }
  /** Steps twice, so that a tap's release is in, and empties the log. */
  const events = () => (t.step(2), log.splice(0));
  return { t, ...actions, log, events };
}

export const xy = ({ x, y }) => [x, y].map((value) => Math.round(value * 1000) / 1000 + 0);
