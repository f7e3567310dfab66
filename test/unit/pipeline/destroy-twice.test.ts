// A game's clean-up listener often destroys the very object whose destruction called it.
import { actionMap, button, vector } from 'phaser-input-system';
import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const hero = actionMap('hero', { move: vector('Pad.LeftStick'), fire: button('Pad.South') });

function dragOutOfArea({ add }, onEnd) {
  const area = add.dragArea(100, 100, 64, 64);
  const item = add.dragItem(0, 0, add.rectangle(0, 0, 48, 48)).on('dragcancelled', onEnd);
  area.add(item);
  return { area, item };
}

/** Each makes something to put a finger on, and calls `onEnd` when that finger is cancelled. */
const OBJECTS = {
  'drag item': (scene, onEnd) => dragOutOfArea(scene, onEnd).item,
  'drag area': (scene, onEnd) => dragOutOfArea(scene, onEnd).area,
  joystick(scene, onEnd) {
    scene.inputSystem.use(hero).actions.move.on('cancel', onEnd);
    return scene.add.joystick();
  },
  'touch button'(scene, onEnd) {
    scene.inputSystem.use(hero).actions.fire.on('cancel', onEnd);
    return scene.add.touchButton({ feeds: 'Pad.South' });
  },
};

test.each(Object.entries(OBJECTS))(
  'a held %s may be destroyed again as it goes',
  async (_, make) => {
    const t = await bootGame({ touchDevice: true });
    const onEnd = jest.fn(() => object.destroy());
    const object = make(t.scene, onEnd);
    t.step(2);
    const { x, y, width, height } = t.inputSystem.view.bounds(object);
    const finger = t.touch.start(x + 0.7 * width, y + height / 2);
    t.step();
    finger.move(x + 0.7 * width + 20, y + height / 2);
    t.step();
    object.destroy();
    t.step();
    expect([object.scene, onEnd.mock.calls.length]).toEqual([undefined, 1]);
  },
);
