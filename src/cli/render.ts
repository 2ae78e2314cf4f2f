import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'pathe';
import { FILMED } from '../effects/catalog.ts';
import { texturesOf } from '../format/inputs.ts';
import type { CompiledShader } from '../format/shader.ts';
import { listEntries } from '../project/entries.ts';
import { waterWidthOf } from '../project/water-width.ts';
import { Workspace } from '../project/workspace.ts';
import type { Drop, Job, Size } from '../stage/job.ts';
import { isMeshName, suggestMesh, type Triple, WAVE_TEXTURE } from '../stage/settings.ts';
import { effectFrom, isEffectName } from './effect.ts';
import { Failure } from './failure.ts';
import { requireFile } from './files.ts';
import { type MaterialOptions, materialFrom } from './material.ts';
import { type OutputOptions, planOutput } from './output.ts';
import { openFiles, packageOf } from './packages.ts';
import type { SessionSettings } from './session.ts';
import { withShoot } from './studio.ts';
import { Handouts } from './studio-server.ts';
import { unknownName } from './values.ts';

export interface RenderOptions extends MaterialOptions, OutputOptions, SessionSettings {
  image?: string;
  mesh?: string;
  size?: Size;
  camera?: Triple;
  light?: Triple;
  ambient?: Triple;
  drop?: Drop[];
  alpha?: 'keep' | 'opaque';
  antialias?: boolean;
}

interface Source {
  source: Job['source'];
  shader: CompiledShader;
  dependencies: string[];
  waterWidth?: number;
}

export async function run(file: string, options: RenderOptions): Promise<void> {
  const handouts = new Handouts();
  const { source, shader, dependencies, waterWidth } = await sourceOf(file, options, handouts);
  const { image, size, camera, light, ambient, drop: drops = [], antialias = false } = options;
  if (drops.length > 0 && file !== 'reflection' && !texturesOf(shader).has(WAVE_TEXTURE)) {
    throw new Failure(`--drop is for ripples and reflection, or for a shader that samples ${WAVE_TEXTURE}`);
  }
  const mesh = options.mesh ?? (image !== undefined || 'effect' in source ? 'screen' : suggestMesh(shader));
  const job: Job = {
    source,
    required: options.texture?.map(({ name }) => name),
    image: image === undefined ? undefined : handouts.add(requireFile(image, 'the image')),
    mesh: isMeshName(mesh) ? mesh : { model: handouts.add(requireFile(mesh, 'the model')) },
    // A Blit writes a texture, alpha and all. A camera's picture is opaque, as in Unity's Game view.
    opaque: options.alpha ? options.alpha === 'opaque' : mesh !== 'screen',
    ...{ size, camera, light, ambient, drops, antialias, waterWidth },
  };
  await withShoot(job, handouts, options, planOutput(options, [...dependencies, ...handouts.paths]));
}

/** A folder or a package stands for its water. */
function entryOf(workspace: Workspace, file: string): string {
  const [first] = listEntries(workspace, resolve(file));
  if (!first) return file;
  const entry = join(file, relative(resolve(file), first));
  console.error(`Drawing ${entry}`);
  return entry;
}

async function sourceOf(file: string, options: RenderOptions, handouts: Handouts): Promise<Source> {
  if (isEffectName(file)) {
    if (options.colorSpace) throw new Failure(`--color-space is for a shader or a material, and ${file} is an effect`);
    const effect = effectFrom(file, options, handouts);
    return { source: { effect }, shader: FILMED[file].shader, dependencies: [] };
  }
  if (/^\w+$/.test(file) && !existsSync(file)) throw unknownName('render', file, 'file or effect', Object.keys(FILMED));
  const workspace = new Workspace(await openFiles(file)).give(resolve(file));
  const entry = entryOf(workspace, file);
  const { asset, dependencies } = materialFrom(workspace, entry, options, 'scene');
  // The image takes the place of a material's own main texture, but not of one given by flag.
  if (options.image && !options.texture?.some(({ name }) => name === '_MainTex')) delete asset.textures._MainTex;
  for (const texture of Object.values(asset.textures)) {
    texture.url = handouts.add(texture.url, packageOf(texture.url) ? workspace.read(texture.url) : undefined);
  }
  const waterWidth = options.mesh === 'scene' ? waterWidthOf(workspace, resolve(entry)) : undefined;
  return { source: { material: asset }, shader: asset.shader, dependencies, waterWidth };
}
