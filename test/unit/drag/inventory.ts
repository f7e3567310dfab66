import { bootGame } from 'phaser-input-system/testing';

const EVENTS = [
  'dragdetected',
  'dropped',
  'dragcancelled',
  'itementer',
  'itemleave',
  'refuseenter',
  'refuseleave',
];

/** A game with makers of items and areas, whose events go to `log` as `name event`. */
export async function inventory(config = {}) {
  const t = await bootGame(config);
  const log: string[] = [];
  const watch = (object, name) => {
    for (const event of EVENTS) object.on(event, () => log.push(`${name} ${event}`));
    return object.setName(name);
  };
  const area = (name, x, y, size = 60, options = {}, { add } = t.scene) =>
    watch(add.dragArea(x, y, size, size, options), name);
  /** A 40 pixel square, in an area or at a point. */
  const item = (name, where, options = {}) => {
    const { add } = where.scene ?? t.scene;
    const made = add.dragItem(0, 0, add.rectangle(0, 0, 40, 40), { payload: name, ...options });
    if (where.scene) where.add(made);
    else made.setPosition(where.x, where.y);
    return watch(made, name);
  };
  const hold = (x, y, toX, toY) => {
    const finger = t.touch.start(x, y).move(toX, toY);
    t.step();
    return finger;
  };
  const drag = (x, y, toX, toY) => {
    hold(x, y, toX, toY).end();
    t.step();
  };
  const centreOf = (object) => {
    const { x, y, width, height } = t.inputSystem.view.bounds(object);
    return [x + width / 2, y + height / 2].map((value) => Math.round(value * 100) / 100 + 0);
  };
  return { t, log, area, item, hold, drag, centreOf };
}
