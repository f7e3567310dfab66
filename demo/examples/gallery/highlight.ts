const KEYWORDS =
  'as async await class const default else export extends false for from function if import let ' +
  'new of override private return super this true type typeof undefined void while yield';

const KINDS = {
  comment: /\/\/.*|\/\*[^]*?\*\//,
  string: /'[^'\n]*'|"[^"\n]*"|`[^`]*`/,
  keyword: new RegExp(`(?<![.\\w])(?:${KEYWORDS.replaceAll(' ', '|')})\\b(?!:)`),
  number: /\b\d[\w.]*/,
  call: /\b\w+(?=\(|<\w+>\()/,
};
const TOKEN = new RegExp(
  Object.values(KINDS)
    .map(({ source }) => `(${source})`)
    .join('|'),
  'g',
);

/** TypeScript as text and coloured spans. None of it is ever parsed as HTML. */
export function highlight(source: string): (Node | string)[] {
  const nodes: (Node | string)[] = [];
  let end = 0;
  for (const match of source.matchAll(TOKEN)) {
    const [text, ...groups] = match;
    const span = document.createElement('span');
    span.className = Object.keys(KINDS)[groups.indexOf(text)];
    span.textContent = text;
    nodes.push(source.slice(end, match.index), span);
    end = match.index + text.length;
  }
  return [...nodes, source.slice(end)];
}
