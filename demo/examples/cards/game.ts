// The rules and the art of a small FreeCell, from ace to seven.
import Phaser from 'phaser';
import { SIZE, label, paint, tile } from '../art';

const SUITS = ['♠', '♥', '♣', '♦'];
const RANKS = ['A', '2', '3', '4', '5', '6', '7'];
const WIDTH = 104;
const HEIGHT = 136;
const COLUMN_HEIGHT = 460;
/** How far apart the cards of a column lie, if there is room. */
const FAN = 54;
const MAX_NAME = 12;

export interface Card {
  suit: number;
  /** 0 is the ace. */
  rank: number;
}

type Container = Phaser.GameObjects.Container;
type CardObject = Container & { payload: Card; enabled: boolean };
type Pile = Container & { items: CardObject[] };
type Place = (typeof places)[number];

export const display: Phaser.Types.Core.GameConfig = {
  parent: 'view',
  audio: { noAudio: true },
  backgroundColor: '#14503a',
  scale: {
    mode: Phaser.Scale.FIT,
    autoCenter: Phaser.Scale.CENTER_BOTH,
    width: SIZE,
    height: SIZE,
  },
};

/** Two free cells and a home for each suit, above six columns. */
export const places = Array.from({ length: 12 }, (_, i) => {
  const kind = i < 2 ? 'cell' : i < 6 ? 'home' : 'column';
  const label = kind === 'home' ? `Home of ${SUITS[i - 2]}` : `${kind} ${(i % 6) + 1}`;
  const [y, height] = kind === 'column' ? [482, COLUMN_HEIGHT] : [164, HEIGHT];
  return { kind, suit: i - 2, label, x: 70 + 116 * (i % 6), y, width: WIDTH, height };
});

const goesOn = (card: Card, under: Card): boolean =>
  card.rank === under.rank - 1 && card.suit % 2 !== under.suit % 2;

/** Whether a run may be put on the cards that are in a place. */
export function fits({ kind, suit }: Place, cards: CardObject[], run: CardObject[]): boolean {
  const { payload: card } = run[0];
  const top = cards.at(-1)?.payload;
  if (kind === 'column') return !top || goesOn(card, top);
  if (run.length > 1) return false;
  return kind === 'cell' ? !top : card.suit === suit && card.rank === cards.length;
}

/** A name, after a click on something that may be a letter or the eraser. */
export function spell(name: string, clicked: EventTarget | null): string {
  const { letter = '' } = (clicked as HTMLElement).dataset;
  return letter === '⌫' ? name.slice(0, -1) : (name + letter).slice(0, MAX_NAME);
}

function drawCard(scene: Phaser.Scene, { suit, rank }: Card): Phaser.GameObjects.Image {
  const name = RANKS[rank] + SUITS[suit];
  const key = paint(scene, name, WIDTH, HEIGHT, (pen) => {
    Object.assign(pen, { fillStyle: '#fbf8ef', strokeStyle: '#0006', lineWidth: 2 });
    pen.roundRect(1, 1, WIDTH - 2, HEIGHT - 2, 10);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { fillStyle: suit % 2 ? '#c9243f' : '#1b2033', textAlign: 'center' });
    pen.font = 'bold 36px system-ui, sans-serif';
    pen.fillText(`${RANKS[rank]} ${SUITS[suit]}\uFE0E`, WIDTH / 2, 38);
    pen.font = '72px system-ui, sans-serif';
    pen.fillText(`${SUITS[suit]}\uFE0E`, WIDTH / 2, 118);
  });
  return scene.add.image(0, 0, key);
}

export abstract class Table extends Phaser.Scene {
  /** One for each of `places`. */
  abstract piles: Pile[];
  menuButton!: Container;
  private status!: Phaser.GameObjects.Text;
  private moves = 0;
  private best: { name: string; moves: number } | undefined;
  private isWon = false;

  abstract win(): unknown;

  init(): void {
    this.menuButton = tile(this, 630, 46, 'Menu', 144, 72);
    this.status = label(this, 18, 46, '').setOrigin(0, 0.5);
  }

  drawPlace({ kind, suit, height }: Place): Container {
    const outline = this.add.rectangle(0, 0, WIDTH + 6, HEIGHT + 6).setStrokeStyle(3, 0xffd166);
    const sign = label(this, 0, 0, kind === 'home' ? `${SUITS[suit]}\uFE0E` : '', 64);
    if (kind === 'column') outline.setSize(WIDTH + 6, height + 6);
    return this.add.container(0, 0, [outline, sign]).setAlpha(0.3);
  }

  /** Starts a game with the cards that `make` makes. */
  deal(make: (card: Card, face: Phaser.GameObjects.Image) => CardObject): void {
    const pack = SUITS.flatMap((_, suit) => RANKS.map((_, rank) => ({ suit, rank })));
    for (const card of this.piles.flatMap(({ items }) => items)) card.destroy();
    Phaser.Utils.Array.Shuffle(pack).forEach((card, i) => {
      const face = drawCard(this, card);
      this.piles[6 + (i % 6)].add(make(card, face).setName(face.texture.key));
    });
    this.moves = 0;
    this.isWon = false;
    this.tidy();
  }

  count(): void {
    this.moves++;
  }

  /** Moves a card to its home, if it is uncovered and is the next there. */
  sendHome(card: CardObject): void {
    const home = 2 + card.payload.suit;
    const isUncovered = this.piles.some(({ items }) => items.at(-1) === card);
    if (!isUncovered || !fits(places[home], this.piles[home].items, [card])) return;
    this.piles[home].add(card);
    this.count();
    this.tidy();
  }

  saveScore(name: string): void {
    if (!this.best || this.moves <= this.best.moves)
      this.best = { name: name.trim() || 'Nobody', moves: this.moves };
  }

  /** Lays the cards out, and enables those that may be moved: the run at the end of each pile. */
  tidy(): void {
    const { piles, best } = this;
    piles.forEach(({ items }, i) => {
      const room = places[i].height - HEIGHT;
      const step = Math.min(FAN, room / Math.max(1, items.length - 1));
      let isRun = true;
      for (let at = items.length - 1; at >= 0; at--) {
        items[at].setPosition(0, at * step - room / 2).enabled = isRun;
        isRun &&= at > 0 && goesOn(items[at].payload, items[at - 1].payload);
      }
    });
    this.status.setText(
      `Moves: ${this.moves}${best ? `   Best: ${best.name}, ${best.moves}` : ''}`,
    );
    const isWon = piles.slice(2, 6).every(({ items }) => items.length === RANKS.length);
    if (isWon && !this.isWon) this.win();
    this.isWon = isWon;
  }
}
