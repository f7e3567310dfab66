import { actionMap, axis, createInputSystem, gesturesFeature } from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { listen } from './listen';

afterEach(destroyGames);

test('listeners and bindings work with no other feature', async () => {
  const plugin = createInputSystem(gesturesFeature);
  const { t, names } = await listen(['tap', 'pinchstart', 'pinchend'], {
    plugins: { scene: [{ key: 'InputSystem', plugin, mapping: 'inputSystem' }] },
  });
  const { zoom } = t.inputSystem.use(actionMap('map', { zoom: axis('Gesture.Pinch') })).actions;
  t.touch.tap(100, 100);
  t.touch.start(300, 300);
  const finger = t.touch.start(400, 300).move(450, 300);
  t.step();
  expect(zoom.value).toBe(0.5);
  finger.end();
  t.step();
  expect(names()).toEqual(['tap', 'pinchstart', 'pinchend']);
});
