// What the playground gets of a project, whether that was dropped on the page or is served by `ripplelab play`.
import { toBase64 } from '@exodus/bytes/base64.js';
import { dirname } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import { type Gathered, gather } from './bundle.ts';
import { childOf, walk } from './files.ts';
import { INCLUDE_FILE } from './kinds.ts';
import { projectFolder, type Workspace } from './workspace.ts';

const MOST_SPARES = 200;
const MOST_SPARE_BYTES = 4_000_000;

export interface Opening extends Gathered {
  /** The include files nearby that the shader does not use, by their paths in the bundle. An edit may name one. */
  spare: Record<string, string>;
  /** The shader's file in base64, if that is not simply its text in UTF-8. */
  original?: string;
}

/** What `ripplelab play` was given. */
export interface Listing {
  name: string;
  /** `id` stands for the file's whole path, which the page is never told. */
  entries: { path: string; id: string }[];
  /** A package is sent whole, for the page to open. */
  packageUrl?: string;
}

/** `dependencies` are the workspace's paths that were read. */
export function openForEditing(
  workspace: Workspace,
  path: string,
  standIn?: string,
): Opening & { dependencies: string[] } {
  const gathered = gather(workspace, path, standIn);
  const { bundle, dependencies } = gathered;
  const shader = bundle && dependencies.find((file) => file.endsWith(bundle.path));
  if (!shader) return { ...gathered, spare: {} };

  const root = shader.slice(0, -bundle.path.length);
  const project = projectFolder(shader);
  const beside = (file: string): number => Number(file.startsWith(childOf(dirname(shader), '')));
  const candidates = [
    ...walk(workspace, project ? childOf(project, 'Assets') : dirname(shader), project ? Infinity : 2),
  ]
    .filter((file) => INCLUDE_FILE.test(file) && !dependencies.includes(file))
    .sort((a, b) => beside(b) - beside(a));
  const spare: Record<string, string> = {};
  let room = MOST_SPARE_BYTES;
  for (const file of candidates.slice(0, MOST_SPARES)) {
    const bytes = workspace.read(file);
    if (!bytes || bytes.length > room) continue;
    room -= bytes.length;
    spare[file.slice(root.length)] = decode(bytes);
    dependencies.push(file);
  }
  const bytes = workspace.read(shader) ?? new Uint8Array();
  const isPlain = bundle.generatedFrom || String(bytes) === String(new TextEncoder().encode(bundle.source));
  return { ...gathered, spare, original: isPlain ? undefined : toBase64(bytes) };
}
