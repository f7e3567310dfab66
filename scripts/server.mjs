import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';

const types = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript; charset=utf-8',
  '.mjs': 'text/javascript; charset=utf-8',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/**
 * Serves a folder on a free loopback port. Paths put in `files` are answered from memory, ahead of
 * the folder. The server never keeps the process alive.
 */
export async function serve(folder) {
  const files = new Map();
  const server = createServer(async (request, response) => {
    // Parsing resolves any `..`, so a path cannot leave the folder.
    const { pathname } = new URL(`http://127.0.0.1${request.url}`);
    const body = files.get(pathname) ?? (await readFile(join(folder, pathname)).catch(() => null));
    if (body === null) return response.writeHead(404).end();
    response.writeHead(200, {
      'Content-Type': types[extname(pathname)] ?? 'application/octet-stream',
      'Cache-Control': 'max-age=3600',
    });
    response.end(body);
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { origin: `http://127.0.0.1:${server.address().port}`, files };
}
