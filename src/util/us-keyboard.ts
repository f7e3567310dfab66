/** By `code`, without a modifier's side: the `keyCode`, and the `key` if that is not the code. */
const KEYS: Record<string, [keyCode: number, key?: string]> = {
  Backspace: [8],
  Tab: [9],
  Enter: [13],
  Shift: [16],
  Control: [17],
  Alt: [18],
  Pause: [19],
  CapsLock: [20],
  Convert: [28],
  NonConvert: [29],
  Escape: [27],
  Space: [32, ' '],
  PageUp: [33],
  PageDown: [34],
  End: [35],
  Home: [36],
  ArrowLeft: [37],
  ArrowUp: [38],
  ArrowRight: [39],
  ArrowDown: [40],
  // Browsers send 44, but Phaser's `PRINT_SCREEN` is 42.
  PrintScreen: [42],
  Insert: [45],
  Delete: [46],
  Meta: [91],
  ContextMenu: [93],
  NumpadEnter: [13, 'Enter'],
  NumpadMultiply: [106, '*'],
  NumpadAdd: [107, '+'],
  NumpadSubtract: [109, '-'],
  NumpadDecimal: [110, '.'],
  NumpadDivide: [111, '/'],
  NumLock: [144],
  ScrollLock: [145],
  MediaPlayPause: [179],
  Semicolon: [186, ';'],
  Equal: [187, '='],
  Comma: [188, ','],
  Minus: [189, '-'],
  Period: [190, '.'],
  Slash: [191, '/'],
  Backquote: [192, '`'],
  BracketLeft: [219, '['],
  Backslash: [220, '\\'],
  BracketRight: [221, ']'],
  Quote: [222, "'"],
  IntlBackslash: [226, '\\'],
};

/** What a US keyboard reports for a code. Phaser's own keys go by `keyCode`, which is 0 for a key that it lacks. */
export function usKey(code: string, shifted: boolean): { key: string; keyCode: number } {
  const [, kind, rest] = /^(Key|Digit|Numpad(?=\d)|F(?=\d))(.+)/.exec(code) ?? [];
  if (kind === 'F') return { key: code, keyCode: 111 + +rest };
  if (kind === 'Numpad') return { key: rest, keyCode: 96 + +rest };
  if (kind) return { key: shifted ? rest : rest.toLowerCase(), keyCode: rest.charCodeAt(0) };
  const name = code in KEYS ? code : code.replace(/(Left|Right)$/, '');
  const [keyCode = 0, key = name] = KEYS[name] ?? [];
  return { key, keyCode };
}
