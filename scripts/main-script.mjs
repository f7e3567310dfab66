// What the main script build puts on `PhaserInputSystem`.
export * from '../src/index.ts';
export * as feature from '../src/feature/index.ts';
