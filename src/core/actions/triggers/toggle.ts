import type { Trigger } from '../triggers';

export const toggle: Trigger = (input) => input.active !== input.justDown;
