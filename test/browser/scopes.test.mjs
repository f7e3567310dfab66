import { assert, test } from './support/index.mjs';

test("a scope's tasks keep time with Phaser's clock, and end with their owner", async ({
  open,
}) => {
  const page = await open();
  await page.boot(() => ({
    scene: {
      create() {
        window.owner = this.add.rectangle(0, 0, 10, 10);
        window.counts = { phaser: 0, timer: 0, coroutine: 0, key: 0 };
        const scope = this.inputSystem.scope(owner);
        this.time.timeScale = 2;
        this.time.addEvent({ delay: 110, loop: true, callback: () => counts.phaser++ });
        scope.repeat('timer', 110, 110, () => counts.timer++);
        scope.run('coroutine', function* () {
          for (; ; counts.coroutine++) yield 110;
        });
        scope.onKey('KeyB', () => counts.key++);
      },
    },
  }));
  const play = async () => {
    await page.keys.press('KeyB');
    await page.advance(500);
    return page.run(() => counts);
  };
  const first = await play();
  assert.deepEqual(first, { phaser: 9, timer: 9, coroutine: 9, key: 1 });

  await page.run(() => void scene.sys.pause());
  assert.deepEqual(await play(), first);

  await page.run(() => (scene.sys.resume(), owner.destroy()));
  assert.deepEqual(await play(), { ...first, phaser: 18 });
});
