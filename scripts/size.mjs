import { gzipSync } from 'node:zlib';
import { bundleScript } from './bundles.mjs';
import { entries } from './entries.mjs';

// Just above today's size, so that growth is noticed. Lower it whenever the bundle shrinks.
const MAIN_LIMIT = 62_000;

const kB = (bytes) => `${(bytes / 1000).toFixed(1)} kB`;

for (const { name, script } of entries) {
  const code = Buffer.from(await bundleScript(name));
  const gzipped = gzipSync(code, { level: 9 }).length;
  console.log(`${script}: ${kB(code.length)} minified, ${kB(gzipped)} gzipped`);
  if (name === 'index' && gzipped >= MAIN_LIMIT) {
    console.error(`${script} must stay under ${kB(MAIN_LIMIT)} gzipped.`);
    process.exitCode = 1;
  }
}
