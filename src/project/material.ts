import { basename, dirname } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import { Abort, type Diagnostic, Log } from '../compiler/source/log.ts';
import { SourceFile } from '../compiler/source/source-file.ts';
import { MATERIAL_VERSION, type MaterialAsset, type TextureAsset } from '../format/material.ts';
import type { CompiledShader, VariantCompiler } from '../format/shader.ts';
import { IMAGE_FILE, MATERIAL_FILE } from './kinds.ts';
import * as messages from './messages.ts';
import { Field, readObject } from './unity-yaml.ts';
import { type CompileSettings, projectFolder, type Workspace } from './workspace.ts';

export interface MaterialResult {
  /** Absent after an error. Each texture's `url` is its path. */
  asset?: MaterialAsset;
  /** The `.shader` file: the one given, or the one that a `.mat` file names. */
  shaderPath?: string;
  diagnostics: Diagnostic[];
  /** Every text file that was read. */
  dependencies: string[];
  compileVariant?: VariantCompiler;
}

export interface MaterialSettings extends CompileSettings {
  /**
   * For a material that is apart from its project: the path of a shader to use if its own is missing. What can be
   * read of the material is then given even after errors.
   */
  standIn?: string;
}

const SHADER_GRAPH_FILE = /\.shadergraph$/i;
const BUILT_IN_GUID = /^0{16}[def]0{15}$/;
// By the values of Unity's enums. The importer writes -1 for "default".
const WRAP_MODES = ['repeat', 'clamp', 'mirror', 'mirror'] as const;
const FILTER_MODES = ['point', 'linear', 'trilinear'] as const;

/** Reads a `.mat` file, or a `.shader` file as a material with nothing set. */
export function openMaterial(workspace: Workspace, path: string, settings: MaterialSettings = {}): MaterialResult {
  if (MATERIAL_FILE.test(path)) return new MaterialReader(workspace, path).read(settings);
  const { ok, shader, ...rest } = workspace.compile(path, settings);
  return { ...rest, shaderPath: path, asset: ok && shader ? plainMaterial(shader) : undefined };
}

export function plainMaterial(shader: CompiledShader): MaterialAsset {
  return { version: MATERIAL_VERSION, shader, values: {}, textures: {} };
}

class MaterialReader {
  readonly #workspace: Workspace;
  readonly #path: string;
  readonly #log = new Log();
  readonly #dependencies = new Set<string>();

  constructor(workspace: Workspace, path: string) {
    this.#workspace = workspace;
    this.#path = path;
  }

  read(settings: MaterialSettings): MaterialResult {
    const result = this.#log.attempt(() => this.#assemble(settings));
    return {
      ...result,
      asset: this.#log.errorCount === 0 || settings.standIn ? result?.asset : undefined,
      diagnostics: [...this.#log.diagnostics, ...(result?.diagnostics ?? [])],
      dependencies: [...new Set([...this.#dependencies, ...(result?.dependencies ?? [])])],
    };
  }

  #assemble({ standIn, ...settings }: MaterialSettings): MaterialResult {
    const lineage = this.#lineage(this.#path, new Set());
    const material = lineage[lineage.length - 1];
    const shaderPath = this.#log.attempt(() => this.#shaderPath(material.get('m_Shader'))) ?? standIn;
    if (!shaderPath) throw new Abort();
    const keywords = [...(settings.keywords ?? keywordsOf(material))];
    const { ok, shader, ...rest } = this.#workspace.compile(shaderPath, { ...settings, keywords });
    if (!ok || !shader) return { ...rest, shaderPath };

    const asset: MaterialAsset = { ...plainMaterial(shader), keywords };
    const queue = Number.parseInt(material.get('m_CustomRenderQueue').text, 10);
    if (queue >= 0) asset.queue = queue;
    const saved = (list: string): Map<string, Field> =>
      new Map(lineage.flatMap((ancestor) => ancestor.get('m_SavedProperties').get(list).dictionary));
    const [floats, ints, colors, textures] = ['m_Floats', 'm_Ints', 'm_Colors', 'm_TexEnvs'].map(saved);
    const lists = { float: floats, integer: new Map([...floats, ...ints]), color: colors, vector: colors };

    // A material keeps the values of every shader that it has had. Only this shader's count.
    for (const { name, type } of shader.properties) {
      const field = (type === 'texture' ? textures : lists[type]).get(name);
      if (!field) continue;
      this.#log.attempt(() => {
        if (type === 'texture') this.#texture(asset, name, field);
        else if (type === 'float' || type === 'integer') asset.values[name] = numberIn(field, name);
        else asset.values[name] = [...'rgba'].map((channel) => numberIn(field.get(channel), name));
      });
    }
    this.#warnOfDisabledPasses(material, shader);
    return { ...rest, shaderPath, asset };
  }

  /** They are listed by `LightMode`, in any case, and may be left over from another shader. */
  #warnOfDisabledPasses(material: Field, { passes }: CompiledShader): void {
    const modes = new Set(passes.map((pass) => pass.kind === 'draw' && pass.tags.lightmode?.toLowerCase()));
    for (const { text, span } of material.get('disabledShaderPasses').items) {
      if (modes.has(text.toLowerCase())) this.#log.add(messages.disabledPass(span, text));
    }
  }

  /** A material variant's ancestors, then itself. */
  #lineage(path: string, seen: Set<string>): Field[] {
    const file = this.#open(path);
    if (file.text.includes('\0')) throw new Abort(messages.binaryMaterial(file.span(0, 0)));
    const { object, fault } = readObject(file, 'Material');
    if (fault) throw new Abort(messages.damagedMaterial(file.span(...fault.pos), fault.message));
    if (!object) throw new Abort(messages.notAMaterial(file.span(0, 0)));
    const parent = object.get('m_Parent').get('guid');
    if (!parent.exists) return [object];
    if (seen.has(path)) throw new Abort(messages.parentLoop(parent.span));
    return [...this.#lineage(this.#asset(parent, 'the parent material'), seen.add(path)), object];
  }

  #shaderPath(reference: Field): string {
    const guid = reference.get('guid');
    if (!guid.exists) throw new Abort(messages.noShader(reference.span));
    if (BUILT_IN_GUID.test(guid.text)) throw new Abort(messages.builtInShader(guid.span));
    const path = this.#asset(guid, 'the shader');
    if (SHADER_GRAPH_FILE.test(path)) throw new Abort(messages.shaderGraph(guid.span, basename(path)));
    return path;
  }

  #texture(asset: MaterialAsset, name: string, slot: Field): void {
    const pair = (key: string, absent: number): number[] =>
      [...'xy'].map((axis) => (slot.get(key).exists ? numberIn(slot.get(key).get(axis), name) : absent));
    asset.values[`${name}_ST`] = [...pair('m_Scale', 1), ...pair('m_Offset', 0)];

    const guid = slot.get('m_Texture').get('guid');
    if (!guid.exists) return;
    if (BUILT_IN_GUID.test(guid.text)) throw new Abort(messages.builtInTexture(guid.span, name));
    const path = this.#asset(guid, `the texture \`${name}\``);
    if (!IMAGE_FILE.test(path)) throw new Abort(messages.unreadableTexture(guid.span, name, basename(path)));
    const meta = this.#open(`${path}.meta`);
    const importer = readObject(meta, 'TextureImporter').object ?? new Field(undefined, meta.span());
    asset.textures[name] = { url: path, ...samplingOf(importer) };
    if (isMadeFromHeights(importer)) this.#log.add(messages.heightsAsNormals(guid.span, name, basename(path)));
  }

  #asset(guid: Field, what: string): string {
    const named = this.#workspace.findAsset(guid.text, this.#path);
    if (!named) {
      const project = projectFolder(this.#path);
      const folder = project ? `${project}/Assets` : dirname(this.#path);
      throw new Abort(messages.missingGuid(guid.span, what, guid.text, folder));
    }
    const path = this.#workspace.locate(named);
    if (!path) throw new Abort(messages.missingAsset(guid.span, what, guid.text, named));
    return path;
  }

  #open(path: string): SourceFile {
    this.#dependencies.add(path);
    return new SourceFile(path, decode(this.#workspace.read(path) ?? ''));
  }
}

function numberIn(field: Field, name: string): number {
  const value = Number(field.text || Number.NaN);
  if (Number.isNaN(value)) throw new Abort(messages.notANumber(field.span, name));
  // JSON has no infinity, and the largest float stands in well for it.
  return Math.max(-3.4e38, Math.min(value, 3.4e38));
}

/** One string until Unity 2021, then lists. "Invalid" means unknown to the shader when the file was saved. */
function keywordsOf(material: Field): string[] {
  return ['m_ShaderKeywords', 'm_ValidKeywords', 'm_InvalidKeywords']
    .map((key) => material.get(key))
    .flatMap((field) => [field, ...field.items])
    .flatMap(({ text }) => text.match(/\S+/g) ?? []);
}

/** The box stays ticked, to no effect, when the texture's type is changed from "Normal map". */
function isMadeFromHeights(importer: Field): boolean {
  return importer.get('textureType').text === '1' && importer.get('bumpmap').get('convertToNormalMap').text === '1';
}

function samplingOf(importer: Field): Omit<TextureAsset, 'url'> {
  const setting = (key: string): number => Number.parseInt(importer.get('textureSettings').get(key).text, 10);
  const wrap = WRAP_MODES[setting('wrapU')] ?? WRAP_MODES[setting('wrapMode')] ?? 'repeat';
  const wrapV = WRAP_MODES[setting('wrapV')] ?? wrap;
  return {
    wrap,
    ...(wrapV !== wrap && { wrapV }),
    filter: FILTER_MODES[setting('filterMode')] ?? 'linear',
    mipmaps: importer.get('mipmaps').get('enableMipMap').text !== '0',
  };
}
