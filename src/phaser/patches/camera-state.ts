// What a camera knows, and keeps private.
import type { Camera } from '../objects';

type PrivateCamera = { rotation: number; fadeEffect: { alpha: number }; preRender(): void };

const privateOf = (camera: Camera): PrivateCamera => camera as unknown as PrivateCamera;

export const rotationOf = (camera: Camera): number => privateOf(camera).rotation;

/** How much of the picture its fade covers, from 0 to 1. */
export const fadeOf = (camera: Camera): number => privateOf(camera).fadeEffect.alpha;

/** Does what a camera does before it draws: it follows its target, and starts a new `renderList`. */
export const preRender = (camera: Camera): void => privateOf(camera).preRender();
