/** Down and up, within one frame. */
export function press(code) {
  for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
}
