/** Runs in the page. Finds what is showing by its name, its label or its words. */
function installFinder() {
  const wordsOf = (object) => String(object.label ?? object.entry?.label ?? object.text ?? '');
  const flatten = (list) =>
    list.filter((it) => it.visible).flatMap((it) => [it, ...flatten(it.list ?? [])]);
  const showing = () => flatten(game.scene.scenes.flatMap((scene) => scene.children.list));

  window.words = () => showing().map(wordsOf).filter(Boolean).join('\n');
  window.all = (name) => showing().filter((it) => [it.name, it.type, wordsOf(it)].includes(name));
  window.placeOf = (name, index) => {
    const object = all(name).at(index);
    if (!object) throw new Error(`"${name}" is not showing, among: ${words()}`);
    const { x, y, width, height } = object.scene.inputSystem.view.bounds(object);
    return [x + width / 2, y + height / 2];
  };
}

/** Opens a page, and adds calls that work its `game` as a player would. */
export async function openAsPlayer({ open, renderer }, options) {
  const before = `window.FORCE_CANVAS = ${renderer === 'canvas'}; (${installFinder})()`;
  const page = await open({ before, ...options });
  const placeOf = (name, index = 0) => page.run((...args) => placeOf(...args), name, index);
  const settle = () => page.step(3);

  async function started() {
    await page.stepUntil(() => window.game?.scene.getScenes().length > 0);
    await settle();
  }

  return {
    ...page,
    started,
    placeOf,
    words: () => page.run(() => words()),
    async type(...codes) {
      for (const code of codes) await page.keys.press(code).then(settle);
    },
    async hold(code, frames = 10) {
      await page.keys.down(code);
      await page.step(frames);
      await page.keys.up(code).then(settle);
    },
    click: async (name) => page.mouse.click(...(await placeOf(name))).then(settle),
    tap: async (name) => page.touch.tap(...(await placeOf(name))).then(settle),
    /** Puts a finger down and moves it. The finger is returned still down. */
    async slide(from, to) {
      const finger = await page.touch.start(...from);
      await settle();
      await finger.move(...to).then(settle);
      return finger;
    },
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down().then(settle);
      await page.mouse.move(...to).then(settle);
      await page.mouse.up().then(settle);
    },
  };
}

/** Opens one example, by itself or with `iframe` in the gallery. */
export async function openExample(context, id, options) {
  const demo = options?.iframe ? `examples/index.html#${id}` : `examples/run.html?${id}`;
  const page = await openAsPlayer(context, { demo, ...options });
  await page.started();
  return page;
}
