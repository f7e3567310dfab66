import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { Browser, install } from '@puppeteer/browsers';
import puppeteer, { PUPPETEER_REVISIONS } from 'puppeteer-core';
import { root } from './entries.mjs';

const isRoot = process.getuid?.() === 0;

function findProgram(variable, names) {
  const given = process.env[variable];
  if (given && !existsSync(given)) throw new Error(`${variable} is ${given}: no such file.`);
  const folders = (process.env.PATH ?? '').split(delimiter);
  return given || names.flatMap((name) => folders.map((at) => join(at, name))).find(existsSync);
}

const findChromium = () =>
  findProgram('CHROME_PATH', ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe']);

export const findFirefox = () =>
  findProgram('FIREFOX_PATH', ['firefox-esr', 'firefox', 'firefox.exe']);

const isDebian = () =>
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

async function installChromium() {
  try {
    if (isRoot && isDebian()) {
      console.log("No Chromium on PATH: installing Debian's package.");
      execSync('apt-get update && apt-get install -y chromium', { stdio: 'inherit' });
      return findChromium();
    }
    console.log('No Chromium on PATH: using a download kept in .cache/browsers.');
    const cacheDir = join(root, '.cache', 'browsers');
    const buildId = PUPPETEER_REVISIONS.chrome;
    return (await install({ browser: Browser.CHROME, buildId, cacheDir })).executablePath;
  } catch (cause) {
    const advice = 'Install Chromium or Chrome, then put it on PATH or set CHROME_PATH to it.';
    throw new Error(`Could not get a browser. ${advice}`, { cause });
  }
}

export async function launchChromium(args = []) {
  return puppeteer.launch({
    executablePath: findChromium() ?? (await installChromium()),
    pipe: true,
    args: [
      '--disable-component-update',
      '--disable-quic',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      '--enable-unsafe-swiftshader',
      ...(isRoot ? ['--no-sandbox'] : []),
      ...args,
    ],
  });
}

export function launchFirefox() {
  return puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    extraPrefsFirefox: {
      'dom.w3c_touch_events.enabled': 1,
      'dom.w3c_touch_events.legacy_apis.enabled': true,
      'network.dns.disabled': true,
    },
  });
}
