/** Runs in the page. Gives a scene the actions `hero`, whose buttons write their events to `log`. */
function defineHero() {
  const { actionMap, button, vector } = PhaserInputSystem;
  const buttons = {
    jump: ['Space', 'Pad.South'],
    fire: ['Mouse.Left', 'Touch.Press', 'Pad.RT'],
    climb: ['KeyW', 'ArrowUp'],
    sprint: 'Shift',
    save: 'Ctrl+KeyS',
    duck: 'KeyS',
    reload: 'KeyR',
  };
  const map = actionMap('hero', {
    move: vector(['WASD', 'Pad.LeftStick'], { deadzone: 0.2 }),
    look: vector('Mouse.Move'),
    ...Object.fromEntries(Object.entries(buttons).map(([name, keys]) => [name, button(keys)])),
  });
  window.useHero = (scene) => {
    window.hero = scene.inputSystem.use(map).actions;
    for (const name of Object.keys(buttons)) {
      for (const event of ['press', 'release', 'cancel']) {
        hero[name].on(event, () => log.push(`${name} ${event}`));
      }
    }
  };
}

/**
 * Boots a game whose scene, `play`, makes the hero each time that it starts. The page gains
 * `events()` and `move()`, which step and then read.
 */
export async function bootHero(page, config = {}) {
  await page.run(defineHero);
  await page.boot(
    (config) => ({
      ...config,
      scene: {
        key: 'play',
        create() {
          useHero(this);
        },
      },
    }),
    config,
  );
  return Object.assign(page, {
    events: () => page.step(3).then(page.takeLog),
    move: () => page.step().then(() => page.run(() => [hero.move.x, hero.move.y])),
  });
}
