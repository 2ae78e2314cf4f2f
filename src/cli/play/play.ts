import { once } from 'node:events';
import { statSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import open from 'open';
import { resolve } from 'pathe';
import { MATERIAL_FILE, PACKAGE_FILE, SHADER_FILE } from '../../project/kinds.ts';
import { causeOf, Failure } from '../failure.ts';
import { requireFile } from '../files.ts';
import { ServedProject } from './project.ts';
import { playgroundServer } from './server.ts';

export interface PlayOptions {
  port?: number;
  open: boolean;
}

/** The same port each time, because the browser keeps saved work by address. */
const USUAL_PORT = 5180;
const HOST = '127.0.0.1';

export async function run(file: string | undefined, options: PlayOptions): Promise<void> {
  const server = playgroundServer(file === undefined ? undefined : projectAt(file));
  const listen = (port: number): Promise<unknown> => once(server.listen(port, HOST), 'listening');
  await listen(options.port ?? USUAL_PORT).catch((thrown) => {
    if (options.port === undefined) return listen(0);
    throw new Failure(`cannot listen on port ${options.port}: ${causeOf(thrown)}`);
  });
  const url = `http://${HOST}:${(server.address() as AddressInfo).port}/`;
  console.log(`The playground is at ${url}${file ? ` and follows ${file}` : ''}\nPress Ctrl+C to stop.`);
  if (options.open) await open(url).catch(() => console.error('No browser could be opened; visit that address.'));
}

function projectAt(path: string): ServedProject {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const project = new ServedProject(resolve(path));
    if (!project.pathOf(undefined)) throw new Failure(`${path} holds no .shader, .shadergraph or .mat file`);
    return project;
  }
  const file = requireFile(path, 'the file');
  if ([SHADER_FILE, MATERIAL_FILE, PACKAGE_FILE].some((kind) => kind.test(file))) return new ServedProject(file);
  throw new Failure(`${path} is not a folder, nor a .shader, .shadergraph, .mat or .unitypackage file`);
}
