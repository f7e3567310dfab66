import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

// WebDriver names keys by character. Letters are derived from their code.
const characters = { Space: ' ', Enter: '\uE006', Escape: '\uE00C', ArrowDown: '\uE015' };
const buttons = { left: 0, middle: 1, right: 2 };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function startService() {
  const port = await freePort();
  const service = spawn('WebKitWebDriver', [`--port=${port}`, '--host=127.0.0.1'], {
    stdio: 'ignore',
  });
  await once(service, 'spawn').catch((cause) => {
    throw new Error("No WebKitWebDriver on PATH: install Debian's webkit2gtk-driver.", { cause });
  });
  process.on('exit', () => service.kill());
  service.unref();

  async function request(method, path, body) {
    const url = `http://127.0.0.1:${port}${path}`;
    const response = await fetch(url, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  for (let attempt = 0; attempt < 100; attempt++) {
    if (await request('GET', '/status').catch(() => false)) return request;
    await sleep(100);
  }
  throw new Error('WebKitWebDriver did not start.');
}

/** Trusted keys and mouse in WebKitGTK, over classic WebDriver. It cannot send touches. */
export async function webkitDriver() {
  const request = await startService();
  const { sessionId } = await request('POST', '/session', { capabilities: {} });
  const send = (path, body) => request('POST', `/session/${sessionId}/${path}`, body);
  const act = (type, action) =>
    send('actions', { actions: [{ type, id: type, actions: [action] }] });
  await send('window/rect', { width: 1000, height: 800 });

  return {
    goto: (url) => send('url', { url }),
    close: () => request('DELETE', `/session/${sessionId}`),
    evaluate: async (expression) =>
      (await send('execute/sync', { script: `return ${expression}`, args: [] })) ?? undefined,
    key: (isDown, code) =>
      act('key', {
        type: isDown ? 'keyDown' : 'keyUp',
        value: characters[code] ?? code.replace(/^Key/, '').toLowerCase(),
      }),
    mouseMove: ({ x, y }) =>
      act('pointer', { type: 'pointerMove', x: Math.round(x), y: Math.round(y) }),
    mouseButton: (isDown, point, button) =>
      act('pointer', { type: isDown ? 'pointerDown' : 'pointerUp', button: buttons[button] }),
  };
}
