import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { causeOf, Failure } from '../failure.ts';
import { requireFile } from '../files.ts';
import { Follower } from './follower.ts';
import { playgroundServer } from './server.ts';

export interface PlayOptions {
  port?: number;
  open: boolean;
}

/** The same port each time, because the browser keeps saved work by address. */
const USUAL_PORT = 5180;
const HOST = '127.0.0.1';

export async function run(file: string | undefined, options: PlayOptions): Promise<void> {
  if (file !== undefined && !/\.(shader|mat)$/i.test(file)) throw new Failure(`${file} is not a .shader or .mat file`);
  const server = playgroundServer(file === undefined ? undefined : new Follower(requireFile(file, 'the file')));
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), 'listening');
  await listen(options.port ?? USUAL_PORT).catch((thrown) => {
    if (options.port === undefined) return listen(0);
    throw new Failure(`cannot listen on port ${options.port}: ${causeOf(thrown)}`);
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`The playground is at ${url}${file ? ` and follows ${file}` : ''}\nPress Ctrl+C to stop.`);
  if (options.open) await open(url).catch(() => console.error('No browser could be opened; visit that address.'));
}
