import Runtime from '../phaser/runtime';

/** The keys whose `key`, or whose name in Phaser's `KeyCodes`, does not follow from their code. */
const IRREGULAR: Record<string, [key: string, phaserName: string]> = {
  Space: [' ', 'SPACE'],
  Escape: ['Escape', 'ESC'],
  Control: ['Control', 'CTRL'],
  NumpadEnter: ['Enter', 'ENTER'],
  Minus: ['-', 'MINUS'],
  Equal: ['=', 'PLUS'],
  BracketLeft: ['[', 'OPEN_BRACKET'],
  BracketRight: [']', 'CLOSED_BRACKET'],
  Backslash: ['\\', 'BACK_SLASH'],
  Semicolon: [';', 'SEMICOLON'],
  Quote: ["'", 'QUOTES'],
  Backquote: ['`', 'BACKTICK'],
  Comma: [',', 'COMMA'],
  Period: ['.', 'PERIOD'],
  Slash: ['/', 'FORWARD_SLASH'],
};

/** What a US keyboard reports for a code. Phaser's own keys go by `keyCode`. */
export function usKey(code: string, shifted: boolean): { key: string; keyCode: number } {
  const keyCodes = Runtime.Input.Keyboard.KeyCodes as unknown as Record<string, number>;
  if (/^Numpad\d$/.test(code)) return { key: code[6], keyCode: keyCodes.NUMPAD_ZERO + +code[6] };
  const name = code.replace(/^(Key|Digit)|(?<!Arrow|Bracket)(Left|Right)$/, '');
  if (name.length === 1)
    return { key: shifted ? name : name.toLowerCase(), keyCode: name.charCodeAt(0) };
  const [key, phaserName] = IRREGULAR[name] ?? [
    name,
    name.replace('Arrow', '').replace(/\B(?=[A-Z])/g, '_'),
  ];
  return { key, keyCode: keyCodes[phaserName.toUpperCase()] ?? 0 };
}
