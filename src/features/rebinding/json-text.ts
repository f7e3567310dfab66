/**
 * The items of a JSON array, or the keys and values of an object in turn, each as it was written.
 * Parsing them would lose a repeated key and round long numbers. `json` must be valid and trimmed.
 */
export function piecesOf(json: string): string[] {
  const pieces: string[] = [];
  let inString = false;
  for (let i = 0, depth = 0, start = 1; i < json.length; i++) {
    const character = json[i];
    if (character === '"') inString = !inString;
    else if (inString) i += +(character === '\\');
    else if ('{['.includes(character)) depth++;
    else if ('}]'.includes(character) ? !--depth : depth === 1 && ',:'.includes(character)) {
      pieces.push(json.slice(start, i).trim());
      start = i + 1;
    }
  }
  return pieces.filter(Boolean);
}

/** A JSON object's members, with each value as it was written. */
export const membersOf = (json: string): [key: string, value: string][] =>
  piecesOf(json).flatMap((key, i, all) => (i % 2 ? [] : [[JSON.parse(key).trim(), all[i + 1]]]));

/** An object or an array with one piece on each line. */
export function block(pieces: string[], depth: number, [open, close] = '{}'): string {
  const line = `\n${'  '.repeat(depth)}`;
  return open + pieces.map((piece) => `${line}  ${piece}`) + (pieces.length ? line : '') + close;
}
