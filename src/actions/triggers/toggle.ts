import type { Trigger } from './trigger';

export const toggle: Trigger = (input) => input.active !== input.justDown;
