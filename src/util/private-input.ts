// The count is kept on the game, since each script build has its own copy of this file.
const COUNT = Symbol.for('phaser-input-system.privateInput');

type Game = { [COUNT]?: number };

/** Whether the player is giving input that no recording may hold, and that no replay may give. */
export const isInputPrivate = (game: object): boolean => !!(game as Game)[COUNT];

/** Makes a game's input private, as while text is entered. Call the result once, to end that. */
export function beginPrivateInput(game: object): () => void {
  const add = (change: number): void => {
    (game as Game)[COUNT] = ((game as Game)[COUNT] ?? 0) + change;
  };
  add(1);
  return () => add(-1);
}
