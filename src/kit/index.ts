export { darkTheme } from './theme';
export type { Theme } from './theme';
