import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { basename } from 'pathe';
import { causeOf, Failure } from './failure.ts';
import { builtFile } from './package.ts';

/** A model may name any URL, and the page must fetch none of them. */
const POLICY = "default-src 'self' blob: data:; script-src 'self' 'wasm-unsafe-eval'";
const SCRIPT = /^assets\/\w[\w.-]*\.js$/;
const PAGE = '<script type="module" src="assets/studio.js"></script>';

/** The files that the page may load, and nothing else. */
export class Handouts {
  readonly #paths = new Map<string, string>();

  readonly #unpacked = new Map<string, Uint8Array>();

  get paths(): string[] {
    return [...this.#paths.values()];
  }

  /** The URL, relative to the page, that gives it this file. One from a package comes with its bytes. */
  add(path: string, bytes?: Uint8Array): string {
    if (bytes) this.#unpacked.set(path, bytes);
    const url = `${this.#paths.size}/${encodeURIComponent(basename(path))}`;
    this.#paths.set(url, path);
    return url;
  }

  async read(url: string): Promise<Uint8Array | undefined> {
    const path = this.#paths.get(url);
    return path ? (this.#unpacked.get(path) ?? read(path)) : undefined;
  }
}

/** Takes what the page posts. */
export interface Receiver {
  output(bytes: Buffer, position: number): unknown;
  frame?(): void;
}

/** Serves the page that draws, under a path that only our browser is told. Bytes cross here, not as text in DevTools. */
export class StudioServer {
  receiver: Receiver | undefined;
  /** Why a request failed. The page learns only that it did. */
  failure: unknown;
  readonly #handouts: Handouts;
  readonly #root = `/${randomUUID()}/`;
  readonly #server = createServer({ requestTimeout: 0 }, async (request, response) => {
    try {
      const [type, body] = (await this.#answer(request)) ?? [];
      const headers = { 'Content-Type': type ?? 'text/plain', 'Content-Security-Policy': POLICY };
      response.writeHead(type ? 200 : 404, headers).end(body);
    } catch (thrown) {
      // An upload that is cut short is the browser's failure, which the session reports.
      if (!request.readableAborted) this.failure ??= thrown;
      response.writeHead(500).end();
    }
  });

  constructor(handouts: Handouts) {
    this.#handouts = handouts;
  }

  /** Resolves to the page's URL. */
  async listen(): Promise<string> {
    // Node would otherwise close an idle connection just as the page, after a slow frame, posts on it.
    this.#server.keepAliveTimeout = 0;
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${this.#root}`;
  }

  close(): void {
    this.#server.close().closeAllConnections();
  }

  async #answer(request: IncomingMessage): Promise<[type: string, body?: string | Uint8Array] | undefined> {
    if (!request.url?.startsWith(this.#root)) return undefined;
    const [name, query] = request.url.slice(this.#root.length).split('?');
    if (request.method === 'POST') {
      if (name === 'frame') this.receiver?.frame?.();
      else await this.receiver?.output(await buffer(request), Number(new URLSearchParams(query).get('position')));
      return ['text/plain'];
    }
    if (name === '') return ['text/html', PAGE];
    if (SCRIPT.test(name)) return ['text/javascript', await read(builtFile(`playground/${name}`))];
    const bytes = await this.#handouts.read(name);
    return bytes && ['application/octet-stream', bytes];
  }
}

function read(path: string): Promise<Buffer> {
  return readFile(path).catch((thrown) => {
    throw new Failure(`cannot read ${path}: ${causeOf(thrown)}`);
  });
}
