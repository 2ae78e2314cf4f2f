import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, normalize } from 'pathe';
import { version } from '../../../package.json';
import { disk } from '../../project/disk.ts';
import { walk } from '../../project/files.ts';
import { builtFile } from '../package.ts';
import { follow } from './follower.ts';
import type { ServedProject, Snapshot } from './project.ts';
import { packSelf } from './tarball.ts';

const TYPES: Record<string, string> = {
  '.html': 'text/html; charset=utf-8',
  '.js': 'text/javascript',
  '.json': 'application/json',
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
export function playgroundServer(project?: ServedProject): Server {
  const folder = normalize(builtFile('playground'));
  const assets = new Map([...walk(disk, folder)].map((path) => [path.slice(folder.length), path]));
  const page = readFileSync(`${folder}/index.html`, 'utf8').replace(
    '<body',
    `<body data-served${project ? ' data-project' : ''}`,
  );

  return createServer(async (request, response) => {
    const send = (status: number, body: string | Buffer, type = 'text/plain'): void => {
      response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
    };
    const [path, id] = (request.url ?? '').split('?');
    if (!isLocal(request)) return send(403, 'This server answers only its own page.');
    if (request.method !== 'GET' && request.method !== 'HEAD') return send(405, 'This server is read-only.');
    if (path === '/' || path === '/index.html') return send(200, page, TYPES['.html']);
    if (path === `/ripplelab-${version}.tgz`) return send(200, packSelf(), 'application/gzip');
    if (path === '/project' && project) return send(200, JSON.stringify(project.list()), TYPES['.json']);
    const entry = project?.pathOf(id);
    if (project && entry && path === '/project/entry') return send(200, project.snapshot(entry).json, TYPES['.json']);
    if (project && entry && path === '/project/events') return stream(() => project.snapshot(entry), response);
    const file = assets.get(path) ?? project?.fileAt(path);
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

function stream(take: () => Snapshot, response: ServerResponse): void {
  response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
  response.on(
    'close',
    follow(take, (json) => response.write(`data: ${json}\n\n`)),
  );
}
