/** Runs in the page: a game, and above it a scene with pause, settings and a confirm dialog. */
function config() {
  const { actionMap, button, vector } = PhaserInputSystem;
  const map = actionMap('hero', {
    move: vector(['WASD', 'Arrows', 'Pad.LeftStick']),
    jump: button(['Space', 'Pad.South']),
    fire: button(['Mouse.Left', 'Touch.Press', 'KeyF']),
    pause: button(['Escape', 'Pad.Start', 'System.Back']),
  });

  function createWorld() {
    window.hero = this.inputSystem.use(map).actions;
    for (const name of ['jump', 'fire']) hero[name].on('press', () => log.push(name));
    hero.pause.on('press', () => ui.push(screens.pause));
    this.input.on('pointerdown', () => log.push('world pointerdown'));
    const chest = this.add.rectangle(700, 500, 80, 80, 0x806020).setInteractive();
    chest.on('pointerdown', () => log.push('chest'));
  }

  function createMenus() {
    window.ui = this.inputSystem.ui;
    window.items = {};
    /** Rows are 60 apart, from y = 100. */
    window.menu = (x, rows, options, within = this) => {
      const screen = within.add.screen(options);
      Object.entries(rows).forEach(([name, onConfirm], row) => {
        const text = within.add.text(x, 100 + 60 * row, name, { fontSize: 28 }).setOrigin(0.5);
        items[name] = screen.item(text.setName(name), onConfirm || (() => log.push(name)));
      });
      return screen;
    };
    const confirm = menu(
      700,
      { No: () => ui.pop(false), Yes: () => ui.pop(true) },
      { modal: true },
    );
    const settings = menu(
      300,
      { Audio: () => tabs.select(0), Video: () => tabs.select(1), Done: () => ui.pop() },
      { title: 'Settings' },
    );
    const reset = async () => log.push(`reset ${await ui.push(confirm)}`);
    const tabs = settings.tabs([
      menu(500, { Music: 0 }, { title: 'Audio' }),
      menu(500, { Gamma: 0, Reset: reset }, { title: 'Video' }),
    ]);
    const pause = menu(
      100,
      { Resume: () => pause.close(), Help: 0, Settings: () => ui.push(settings), Quit: 0 },
      { title: 'Paused', pauses: window.pauses },
    );
    window.screens = { pause, settings, confirm };
  }

  return {
    scene: [
      { key: 'game', create: createWorld },
      { key: 'menus', active: true, create: createMenus },
    ],
  };
}

/** Opens that game with `depth` of its screens pushed. The game runs on unless `pauses` is set. */
export async function openPauseMenu(
  open,
  { depth = 0, pauses = false, linked = false, ...options } = {},
) {
  const page = await open(options);
  // As if by a link, so that there is a page to go back to.
  if (linked) await page.tab.goto(`${page.tab.url()}?linked`);
  await page.run((it) => void (window.pauses = it), pauses);
  await page.boot(config);
  await page.run(
    (count) =>
      Object.values(screens)
        .slice(0, count)
        .forEach((it) => ui.push(it)),
    depth,
  );
  await page.step();

  /** Steps, and gives the number of open screens and the name of the focused item. */
  const state = async () => {
    await page.step();
    return page.run(() => `${ui.depth} ${ui.focused?.name ?? '-'}`);
  };
  const press = async (...keys) => {
    for (const key of keys) await page.keys.press(key);
    return state();
  };
  return { page, state, press };
}

export async function tapPad(page, pad, ...buttons) {
  for (const name of buttons) {
    await pad.press(name);
    await page.step();
    await pad.release(name);
    await page.step();
  }
}
