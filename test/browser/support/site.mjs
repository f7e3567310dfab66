import { join } from 'node:path';
import { build } from 'vite';
import { bundleScript } from '../../../scripts/bundles.mjs';
import { root } from '../../../scripts/entries.mjs';
import { serve } from '../../../scripts/server.mjs';
import { phaserPackages } from './matrix.mjs';

// Everything built here stays in this process's memory, so runs cannot disturb each other.
const { origin, files } = await serve(root);
const demoBuilds = new Map();
let pageCount = 0;

function addPage(body) {
  const path = `/pages/${++pageCount}.html`;
  files.set(
    path,
    `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
    <style>html, body { margin: 0; height: 100% } canvas, iframe { display: block; border: 0 }</style>
    <body>${body}</body>`,
  );
  return origin + path;
}

async function addScript(entry) {
  const path = `/bundles/${entry}.js`;
  if (!files.has(path)) files.set(path, await bundleScript(entry, { minify: false }));
  return path;
}

/** The address of a new page that loads Phaser and the current source as scripts. */
export async function testPageUrl(phaser, { html = '', plugin = true, entries = [], iframe }) {
  const main = plugin === false ? [] : [await addScript('index')];
  const scripts = [
    `/node_modules/${phaserPackages[phaser]}/dist/phaser.min.js`,
    ...(plugin === true ? main : []),
    ...(await Promise.all(entries.map(addScript))),
  ];
  const url = addPage(html + scripts.map((src) => `<script src="${src}"></script>`).join(''));
  if (!iframe) return url;
  const attributes = iframe === true ? '' : iframe;
  return addPage(`<iframe src="${url}" width="100%" height="100%" ${attributes}></iframe>`);
}

async function buildDemo(phaser) {
  const { output } = await build({
    root: join(root, 'demo'),
    logLevel: 'error',
    resolve: { alias: [{ find: /^phaser$/, replacement: phaserPackages[phaser] }] },
    build: { write: false, minify: false },
  });
  for (const { fileName, code, source } of output) {
    files.set(`/site/${phaser}/${fileName}`, code ?? source);
  }
}

/** The address of a page of the demo, built from the current source on that Phaser version. */
export async function demoUrl(phaser, path) {
  if (!demoBuilds.has(phaser)) demoBuilds.set(phaser, buildDemo(phaser));
  await demoBuilds.get(phaser);
  return `${origin}/site/${phaser}/${path}`;
}

/** Empties the storage that all test pages share. */
export const clearStorage = (page) =>
  page.cdp
    ? page.cdp.send('Storage.clearDataForOrigin', { origin, storageTypes: 'local_storage' })
    : page.tab.evaluate('location.protocol === "http:" && localStorage.clear()');
