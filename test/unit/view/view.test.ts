import { bootGame, destroyGames } from 'phaser-input-system/testing';

afterEach(destroyGames);

const round = (shape) => Object.values(shape).map((value) => Math.round(value) + 0);

test('hit testing agrees with Phaser through containers and a turned camera', async () => {
  const t = await bootGame();
  const { add, cameras, input } = t.scene;
  const object = add.rectangle(20, 10, 120, 50).setOrigin(0.2, 0.9).setAngle(25).setInteractive();
  add.container(300, 250, add.container(40, 0, object).setScale(1.5, 1.5)).setAngle(-70);
  cameras.main.setZoom(1.4).setRotation(0.4).setScroll(-50, 30);
  t.step();
  const points = Array.from({ length: 1200 }, (_, i) => ({
    x: (i % 40) * 20,
    y: ((i / 40) | 0) * 20,
  }));
  const ours = points.filter((point) => t.inputSystem.view.hits(object, point));
  expect(ours.length).toBeGreaterThan(30);
  expect(ours).toEqual(points.filter((point) => input.hitTestPointer(point).length));
});

test('bounds follow the camera, until the object is pinned', async () => {
  const { scene, inputSystem } = await bootGame();
  const { view } = inputSystem;
  const object = scene.add.rectangle(400, 300, 100, 50);
  scene.cameras.main.setZoom(2).setScroll(50, 0);
  expect(round(view.bounds(object))).toEqual([200, 250, 200, 100]);
  expect(round(view.bounds(view.pin(object)))).toEqual([350, 275, 100, 50]);
  expect(round(view.toLocal({ x: 410, y: 290 }, object))).toEqual([10, -10]);
});

test('nothing is hit outside a container that clips input', async () => {
  const t = await bootGame();
  const row = t.scene.add.rectangle(0, 0, 50, 400).setInteractive();
  Object.assign(t.scene.add.container(100, 300, row).setSize(100, 100), { clipsInput: true });
  t.step();
  const hits = (y) => [
    t.inputSystem.view.hits(row, { x: 100, y }),
    t.scene.input.hitTestPointer({ x: 100, y }).length > 0,
  ];
  expect([hits(300), hits(400)]).toEqual([
    [true, true],
    [false, false],
  ]);
});

test('a claim gets the touches that begin on its object, until it is ended', async () => {
  const t = await bootGame();
  const log = [];
  const target = { name: 'dial' };
  for (const phase of ['begin', 'move', 'end', 'cancel']) target[phase] = () => log.push(phase);
  const object = t.scene.add.rectangle(100, 100, 50, 50);
  const release = t.inputSystem.view.claim(object, target);
  t.inputSystem.on('touchbegin', () => log.push('game'));
  const after = (act) => (act(), t.step(), log.splice(0));

  expect(after(() => t.touch.start(100, 100).move(300, 300).end())).toEqual([
    'begin',
    'move',
    'end',
  ]);
  expect(after(() => t.touch.start(100, 100))).toEqual(['begin']);
  expect(after(release)).toEqual(['cancel']);
  expect(after(() => t.touch.tap(100, 100))).toEqual(['game']);
});

test('a target that withdraws is cancelled, and leaves the touch to the one around it', async () => {
  const t = await bootGame();
  const { view } = t.inputSystem;
  const log = [];
  const knob = t.scene.add.rectangle(0, 0, 50, 50);
  const inner = {
    name: 'knob',
    move: (touch) => view.withdraw(touch, inner),
    cancel: () => log.push('knob cancel'),
  };
  view.claim(knob, inner);
  view.claim(t.scene.add.container(100, 100, knob), {
    name: 'panel',
    end: () => log.push('panel end'),
  });
  t.touch.start(100, 100).move(110, 100).move(120, 100).end();
  t.step();
  expect(log).toEqual(['knob cancel', 'panel end']);
});
