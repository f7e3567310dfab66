import { rmSync } from 'node:fs';
import { moduleBuild, scriptBuild } from './scripts/bundles.mjs';
import { declarationBuild, emitDeclarations } from './scripts/declarations.mjs';
import { entries } from './scripts/entries.mjs';

emitDeclarations();
rmSync('dist', { recursive: true, force: true });

export default entries.flatMap((entry) => [
  moduleBuild(entry),
  scriptBuild(entry),
  declarationBuild(entry),
]);
