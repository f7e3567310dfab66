import { actionMap, button } from 'phaser-input-system';

export function makeMistakes(scene: Phaser.Scene): void {
  const hero = scene.inputSystem.use(actionMap('onFoot', { jump: button('Space') })).actions;
  hero.jump.consume();
  // @ts-expect-error: no such action
  hero.jmup.consume();
  // @ts-expect-error: no such method
  scene.inputSystem.uze();
  scene.add.joystick().value.x.toFixed();
  // @ts-expect-error: a stick has two axes
  scene.add.joystick().value.z.toFixed();
}
