/** What the player chose in the settings menu. None of it changes the rules, so replays hold. */
export const settings = {
  shake: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  rumble: 0.7,
  hints: true,
  sparks: 'Many' as 'None' | 'Few' | 'Many',
};
