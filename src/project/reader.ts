import { findDamage } from '../compiler/source/damage.ts';
import { decode } from '../compiler/source/decode.ts';
import { Abort, Log } from '../compiler/source/log.ts';
import { SourceFile, type Span } from '../compiler/source/source-file.ts';
import * as messages from './messages.ts';
import { type Field, readObject } from './unity-yaml.ts';
import type { Workspace } from './workspace.ts';

/** Reads the files that one material leads to, and keeps what went wrong and what was read. */
export class ProjectReader {
  readonly workspace: Workspace;
  /** The material or shader that is being opened. */
  readonly path: string;
  readonly log = new Log();
  readonly dependencies = new Set<string>();

  constructor(workspace: Workspace, path: string) {
    this.workspace = workspace;
    this.path = path;
  }

  /** With `most`, only the file's first bytes. */
  open(path: string, most?: number): SourceFile {
    const bytes = this.workspace.read(path, most);
    if (bytes) this.dependencies.add(path);
    return new SourceFile(path, decode(bytes?.subarray(0, most) ?? ''));
  }

  /** The first object of a class in one of Unity's text files. Aborts if the file is damaged. */
  object(file: SourceFile, className: string): Field | undefined {
    const damage = findDamage(file);
    if (damage) throw new Abort(damage);
    const { object, fault } = readObject(file, className);
    if (fault) throw new Abort(messages.damagedYaml(file.span(...fault.pos), fault.message));
    return object;
  }

  /** The path of the asset with a GUID. Aborts, naming it as `what`, if there is none. */
  asset(guid: string, what: string, at: Span): string {
    const named = this.workspace.findAsset(guid, this.path);
    if (!named) throw new Abort(messages.missingGuid(at, what, guid, this.workspace.reachOf(this.path)));
    const path = this.workspace.locate(named);
    if (!path) throw new Abort(messages.missingAsset(at, what, guid, named));
    return path;
  }
}
