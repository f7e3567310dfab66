import * as namespace from 'phaser';

// Phaser's builds disagree on whether there is a default export. This form works with them all.
const runtime = (Reflect.get(namespace, 'default') ?? namespace) as typeof Phaser;

/** Phaser at run time. For its types, use the global `Phaser` namespace. */
export default runtime;
