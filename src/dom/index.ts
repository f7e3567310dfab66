export { domScreen } from './dom-screen';
export type { DomScreenOptions } from './dom-screen';
