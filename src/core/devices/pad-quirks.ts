/** How a pad differs from what its `mapping` says. */
export interface PadQuirk {
  applies(pad: Gamepad, userAgent: string): boolean;
  /** Where each of the first standard buttons really is. */
  buttons?: number[];
  /** LT is on this axis and RT on the next, from -1 to 1. */
  triggerAxis?: number;
}

/** A pad that has a row here counts as standard. */
export const PAD_QUIRKS: PadQuirk[] = [
  // Chromium on Android calls only a few pads standard. It gives the rest no mapping, but has put
  // them in standard order already (UnknownGamepadMappings in Chromium's GamepadMappings.java).
  {
    applies: ({ axes, buttons }, userAgent) =>
      /Android/.test(userAgent) && axes.length === 4 && buttons.length >= 16,
  },
  // Apple numbers the face buttons by their printed letters, which Nintendo places the other way
  // round (WebKit's GameControllerGamepad.mm; SDL_mfijoystick.m undoes the same).
  {
    applies: ({ id }) => /(Pro Controller|Joy-Con \(L\/R\)).*Extended Gamepad$/.test(id),
    buttons: [1, 0, 3, 2],
  },
  // Firefox on Linux says `standard`, but leaves analog triggers on axes (Gecko's LinuxGamepad.cpp).
  {
    applies: ({ mapping, axes }, userAgent) =>
      mapping === 'standard' && axes.length >= 6 && /Linux.*Firefox/.test(userAgent),
    triggerAxis: 4,
  },
];
