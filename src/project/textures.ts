import { basename } from 'pathe';
import { LFS_POINTER } from '../compiler/source/damage.ts';
import { Abort, Log, type Problem } from '../compiler/source/log.ts';
import { SourceFile, type Span } from '../compiler/source/source-file.ts';
import type { TextureAsset } from '../format/material.ts';
import type { TextureProperty } from '../format/shader.ts';
import { BUILT_IN_GUID } from './built-in/catalog.ts';
import { IMAGE_FILE } from './kinds.ts';
import * as messages from './messages.ts';
import type { ProjectReader } from './reader.ts';
import { assetSettings, importerSettings, type TextureSettings, unappliedSettings } from './texture-import.ts';
import { Field } from './unity-yaml.ts';

/** Enough for the settings of a texture that Unity saved as text, which come before its pixels. */
const HEADER_BYTES = 4096;

/** Runs `work`, and logs what it aborts with as a warning. */
function leniently<T>(log: Log, soften: (problem: Problem) => Problem, work: () => T): T | undefined {
  const aside = new Log();
  const result = aside.attempt(work);
  for (const problem of aside.problems) log.add(soften(problem));
  return result;
}

function settingsOf(reader: ProjectReader, path: string, name: string, at: Span): TextureSettings {
  const { text } = reader.open(path, HEADER_BYTES);
  // An image is watched and shipped as a texture, not as text.
  reader.dependencies.delete(path);
  if (LFS_POINTER.test(text)) throw new Abort(messages.lfsTexture(at, name, basename(path)));
  const saved = /^(Cubemap|Texture2D|Texture3D):$/m.exec(text)?.[1];
  if (saved) {
    const header = new SourceFile(path, text.replace(/^ *_typelessdata:.*/ms, ''));
    return assetSettings(reader.object(header, saved) ?? new Field(undefined, at));
  }
  if (!IMAGE_FILE.test(path) || (text && /\.cubemap$/i.test(path))) {
    throw new Abort(messages.unreadableTexture(at, name, basename(path)));
  }
  const meta = reader.open(`${path}.meta`);
  const importer =
    leniently(reader.log, messages.withDefaultImport, () => reader.object(meta, 'TextureImporter')) ??
    new Field(undefined, at);
  for (const setting of unappliedSettings(importer)) reader.log.add(messages.unappliedSetting(at, name, setting));
  return importerSettings(importer);
}

/** One texture never sinks a material. As in Unity, a slot that cannot be filled keeps the shader's default. */
export function openTexture(
  reader: ProjectReader,
  { name }: TextureProperty,
  guid: string,
  at: Span,
): TextureAsset | undefined {
  return leniently(reader.log, messages.withDefaultTexture, () => {
    if (BUILT_IN_GUID.test(guid)) throw new Abort(messages.builtInTexture(at, name));
    const url = reader.asset(guid, `the texture \`${name}\``, at);
    return { url, ...settingsOf(reader, url, name, at) };
  });
}
