import {
  actionMap,
  button,
  createInputSystem,
  menusFeature,
  rebindingFeature,
} from 'phaser-input-system';
import { destroyGames } from 'phaser-input-system/testing';
import { play } from './support';

afterEach(destroyGames);

const plugin = createInputSystem(menusFeature);
const plugins = { scene: [{ key: 'MenusOnly', plugin, mapping: 'inputSystem' }] };

test('the kit needs only menusFeature, and names the feature that a controls screen adds', async () => {
  const { kit, settle, use, back } = await play('keyboard', { plugins });
  const onPress = jest.fn();
  const menu = kit.menu('Paused');
  menu.button('Go', onPress);
  menu.open();
  await settle();
  await use('Go');
  await back();
  expect([onPress.mock.calls.length, menu.isOpen]).toEqual([1, false]);
  const map = actionMap('alone', { jump: button('Space') });
  expect(() => kit.controls(map)).toThrow('rebindingFeature');
});

test('the touch editor names its missing feature when it is made, and not when it opens', async () => {
  const plugin = createInputSystem(menusFeature, rebindingFeature);
  const scene = [{ key: 'NoTouch', plugin, mapping: 'inputSystem' }];
  const { kit } = await play('keyboard', { plugins: { scene } });
  expect(() => kit.touchEditor()).toThrow('touchControlsFeature');
});
