import { assert, test } from '../support/index.mjs';
import { openPauseMenu } from './pause-menu.mjs';

/** Keeps the live CloseWatchers in `watchers`, and counts how often they fire. */
function before() {
  Object.assign(window, { watchers: new Set(), closeRequests: 0 });
  window.CloseWatcher = class extends CloseWatcher {
    constructor() {
      super();
      watchers.add(this);
      this.addEventListener('close', () => closeRequests++);
    }
    destroy() {
      watchers.delete(this);
      super.destroy();
    }
  };
}

test(
  'Escape is not also the system Back, though a CloseWatcher fires for it',
  { portable: true },
  async ({ open }) => {
    const { page, press } = await openPauseMenu(open, { depth: 3, before });
    // With Escape unbound its default is not prevented, so the watcher fires.
    await page.run(
      () =>
        void scene.inputSystem.bindings.set(PhaserInputSystem.menuControls.actions.back, [
          'System.Back',
        ]),
    );
    assert.deepEqual([await press('Escape'), await page.run(() => closeRequests)], ['3 No', 1]);
  },
);

test(
  "a close request closes one screen, and is the platform's when unwanted",
  { portable: true },
  async ({ open }) => {
    const { page, state } = await openPauseMenu(open, { depth: 2, before });
    const request = () => page.run(() => [...watchers].map((it) => it.requestClose()).length);
    assert.deepEqual([await request(), await state()], [1, '1 Resume']);
    assert.deepEqual([await request(), await state()], [1, '0 -']);
    assert.deepEqual([await request(), await state()], [0, '0 -']);
    await page.keys.press('KeyF');
    await page.step();
    assert.deepEqual([await request(), await state()], [1, '1 Resume']);
    await page.run(() => ui.pop() && void (hero.pause.enabled = false));
    await page.step();
    assert.equal(await request(), 0);
  },
);

for (const [name, enter, inside] of [
  ['fullscreen', () => scene.scale.startFullscreen(), () => !!document.fullscreenElement],
  [
    'pointer lock',
    () => game.input.mouse.requestPointerLock(),
    () => !!document.pointerLockElement,
  ],
]) {
  test(`leaving ${name} by Escape is at most one Back`, async ({ open }) => {
    const { page, press } = await openPauseMenu(open, { depth: 3 });
    await page.mouse.click(400, 500);
    await page.run(enter);
    await page.waitFor(inside);
    await press('Escape');
    // Without a window of its own, the browser leaves this step to the page.
    await page.run(async () => {
      document.exitPointerLock();
      if (document.fullscreenElement) await document.exitFullscreen();
    });
    await page.waitFor(() => !document.pointerLockElement);
    assert.match(await press(), /^[23] /);
  });
}
