import { playFingers } from '../fingers.mjs';
import { withPlugin } from '../with-plugin.mjs';

export const description =
  'One finger drags an item over a grid of drop areas. It moves on every frame, and enters a new\n' +
  'area on every eighth. The peer is Phaser’s own drag, over Zones that are drop zones.';

export const reference = 'Phaser';

export const rows = [
  { name: '100 areas', columns: 10, lines: 10 },
  { name: '1,000 areas', columns: 40, lines: 25 },
  { name: '10,000 areas', columns: 100, lines: 100 },
];

const VISITS = 4;
const STAY = 8;
const START = [400, 300];

const cellsOf = ({ columns, lines }) =>
  Array.from({ length: columns * lines }, (_, index) => {
    const [width, height] = [800 / columns, 600 / lines];
    const [column, line] = [index % columns, Math.floor(index / columns)];
    return [(column + 0.5) * width, (line + 0.5) * height, width, height];
  });

export function createInput(row) {
  const cells = cellsOf(row);
  const visited = (visit) => Math.floor((cells.length * (visit + 0.3)) / VISITS);
  const positionsAt = (frame) => {
    const [x, y] = cells[visited(Math.floor(frame / STAY))];
    return [[x + (frame % STAY) / 4, y]];
  };
  const period = VISITS * STAY;
  // Each contender adds up the numbers of the areas that it is told were entered.
  let expected = 0;
  for (let visit = 0; visit < VISITS; visit++) expected += visited(visit);
  return { period, expected, feed: playFingers(period, positionsAt, [START]) };
}

const phaser = {
  create({ add }, row, total) {
    cellsOf(row).forEach((cell, index) => {
      add
        .zone(...cell)
        .setRectangleDropZone(cell[2], cell[3])
        .setState(index);
    });
    const item = add.rectangle(...START, 40, 40).setInteractive({ draggable: true });
    // Nothing is drawn here, and without a drawing order Phaser would pick a zone over the item.
    item.scene.input.setTopOnly(false);
    item.on('drag', (_, x, y) => item.setPosition(x, y));
    item.on('dragenter', (_, zone) => (total[0] += zone.state));
  },
};

const thisPlugin = {
  ...withPlugin(),
  create({ add }, row, total) {
    cellsOf(row).forEach((cell, index) => {
      add.dragArea(...cell).on('itementer', () => (total[0] += index));
    });
    add.dragItem(...START, add.rectangle(0, 0, 40, 40));
  },
};

export const contenders = { 'empty game': {}, Phaser: phaser, 'this plugin': thisPlugin };

export function summarize(results) {
  const [thousand, tenThousand] = results
    .slice(1)
    .map(({ above }) => above.find(({ name }) => name === 'this plugin').micros);
  return `From 1,000 areas to 10,000, this plugin takes ${(tenThousand / thousand).toFixed(1)} times as long.`;
}
