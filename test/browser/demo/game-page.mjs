/** Runs in the page: short ways to ask about the game. */
function installProbes() {
  const hud = game.scene.getScene('hud');
  const { view } = hud.inputSystem;
  const walk = (object) => (object.visible ? [object, ...(object.list ?? []).flatMap(walk)] : []);
  const nameOf = (object) => object?.entry?.label ?? object?.label ?? object?.name;
  Object.assign(window, {
    hud,
    arena: game.scene.getScene('arena'),
    pilot: (player = 0) => arena.crew[player].pilot,
    topScreen: () => hud.inputSystem.ui.top,
    focused: () => nameOf(hud.inputSystem.ui.focused),
    named: (name) => hud.children.list.flatMap(walk).findLast((it) => nameOf(it) === name),
    centre(object) {
      const { x, y, width, height } = view.bounds(object);
      return [x + width / 2, y + height / 2];
    },
  });
}

/** Opens the demo at its title screen. The arena is drawn only with `draw`, which is slow. */
export async function openTitle(open, { renderer = 'canvas', draw = false, ...options } = {}) {
  const page = await open({ demo: `index.html?${renderer}`, width: 900, height: 640, ...options });
  const press = async (down, up) => {
    await down();
    await page.step();
    await up?.();
    await page.step(2);
  };
  const game = {
    ...page,
    async ready() {
      await page.stepUntil(() => window.game?.scene.isActive('hud'));
      await page.run(installProbes);
      await page.run((draw) => {
        const hide = () => void arena.cameras.main.setVisible(draw);
        arena.events.on('create', hide);
        hide();
      }, draw);
      await page.step();
    },
    async type(...codes) {
      for (const code of codes) await press(() => page.keys.press(code));
    },
    async push(pad, ...buttons) {
      for (const button of buttons)
        await press(
          () => pad.press(button),
          () => pad.release(button),
        );
    },
    click: (at) => press(() => page.mouse.click(...at)),
    tap: (at) => press(() => page.touch.tap(...at)),
    /** The middle of the widget, action bar entry or item that has this label. */
    find: (name) => page.run((name) => centre(named(name)), name),
    /** The middle of a stick or a touch button. */
    control: (label) =>
      page.run((label) => {
        const { home } = hud.inputSystem.touchControls.find((it) => it.label === label);
        return [home.x, home.y];
      }, label),
    hudButton: (index) => page.run((index) => centre(hud.hud.buttons[index].icon), index),
    depth: () => page.run(() => hud.inputSystem.ui.depth),
    focused: () => page.run(() => focused()),
    pilot: (player = 0) =>
      page.run((player) => {
        const { x, y, aim, tank, thrust, canDash } = pilot(player);
        return { x, y, aim, inTank: !!tank, thrust: [thrust.x, thrust.y], canDash };
      }, player),
    shots: () => page.run(() => arena.world.shots.size),
    hints: () =>
      page.run(() =>
        Object.fromEntries(
          hud.hud.hints.rows
            .filter(({ prompt }) => prompt.visible)
            .map(({ prompt, label }) => [label.text, prompt.info.label]),
        ),
      ),
  };
  await game.ready();
  return game;
}

/** Opens the demo and starts a run, with the mouse or a finger. */
export async function openRun(open, options = {}) {
  const game = await openTitle(open, options);
  await (options.touch ? game.tap : game.click)(await game.find('Play'));
  await game.stepUntil(() => arena.crew.length && hud.hud?.buttons[0].icon.x);
  return game;
}
