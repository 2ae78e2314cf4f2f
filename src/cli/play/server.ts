import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, normalize } from 'pathe';
import { disk } from '../../project/disk.ts';
import { walk } from '../../project/files.ts';
import { builtFile } from '../package.ts';
import type { Follower } from './follower.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

const HEADERS = {
  'Cache-Control': 'no-cache',
  'Content-Security-Policy':
    "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'",
  'Cross-Origin-Resource-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

/** A request's path is only ever a key into a list of known files, so it cannot reach any other. */
export function playgroundServer(follower?: Follower): Server {
  const folder = normalize(builtFile('playground'));
  const assets = new Map([...walk(disk, folder)].map((path) => [path.slice(folder.length), path]));
  const page = readFileSync(`${folder}/index.html`, 'utf8').replace('<body', follower ? '<body data-follow' : '<body');

  return createServer(async (request, response) => {
    const send = (status: number, body: string | Buffer, type = 'text/plain'): void => {
      response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
    };
    const [path] = (request.url ?? '').split('?');
    if (!isLocal(request)) return send(403, 'This server answers only its own page.');
    if (request.method !== 'GET' && request.method !== 'HEAD') return send(405, 'This server is read-only.');
    if (path === '/' || path === '/index.html') return send(200, page, TYPES['.html']);
    if (path === '/project/events' && follower) return stream(follower, response);
    const file = assets.get(path) ?? follower?.textures.get(path);
    const bytes = file && (await readFile(file).catch(() => undefined));
    if (!bytes) return send(404, 'Not found.');
    send(200, bytes, TYPES[extname(file)] ?? 'application/octet-stream');
  });
}

/** Another site can aim a request at this port, even under its own name by DNS rebinding. The headers give it away. */
function isLocal({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = ['127.0.0.1', 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort}`).host);
  return hosts.includes(host ?? '') && (origin === undefined || origin === `http://${host}`);
}

function stream(follower: Follower, response: ServerResponse): void {
  const send = (): void => void response.write(`data: ${follower.json}\n\n`);
  response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
  follower.setMaxListeners(0).on('change', send);
  response.on('close', () => follower.off('change', send));
  send();
}
