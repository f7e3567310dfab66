import { fileURLToPath } from 'node:url';
import { build } from 'vite';

let reactScript;

/** React's development build, in which StrictMode runs each effect twice. */
async function bundleReact() {
  const entry = fileURLToPath(new URL('./page/react.mjs', import.meta.url));
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'silent',
    define: { 'process.env.NODE_ENV': '"development"' },
    build: { write: false, minify: false, lib: { entry, name: 'React', formats: ['iife'] } },
  });
  return output[0].code;
}

/** Gives a page the global `React`. */
export const addReact = async (page) =>
  page.tab.addScriptTag({ content: await (reactScript ??= bundleReact()) });
