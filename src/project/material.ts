import { basename } from 'pathe';
import { findDamage } from '../compiler/source/damage.ts';
import { decode } from '../compiler/source/decode.ts';
import { Abort, type Diagnostic } from '../compiler/source/log.ts';
import { SourceFile, type Span } from '../compiler/source/source-file.ts';
import { attributeOf } from '../format/choices.ts';
import { MATERIAL_VERSION, type MaterialAsset } from '../format/material.ts';
import type { CompiledShader, Property, TextureProperty, VariantCompiler } from '../format/shader.ts';
import { BUILT_IN_GUID, findBuiltIn } from './built-in/catalog.ts';
import { childOf } from './files.ts';
import { GRAPH_FILE, MATERIAL_FILE } from './kinds.ts';
import * as messages from './messages.ts';
import { ProjectReader } from './reader.ts';
import { SavedMaterial } from './saved-material.ts';
import { warnOfScripts } from './scripts.ts';
import { openTexture } from './textures.ts';
import { type CompileSettings, projectFolder, SETTINGS_FILE, type Workspace } from './workspace.ts';

/** In bytes: a shader's first tags come after its properties. */
const TAGS_WITHIN = 65536;

export interface MaterialResult {
  /** Absent after an error. Each texture's `url` is its path. */
  asset?: MaterialAsset;
  /** The shader or graph: the one given, or the one that a `.mat` file names. One of Unity's own has no file there. */
  shaderPath?: string;
  /** The ShaderLab of a graph, or of one of Unity's own shaders. */
  generatedSource?: string;
  diagnostics: Diagnostic[];
  /** Every text file that was read. */
  dependencies: string[];
  compileVariant?: VariantCompiler;
}

export interface MaterialSettings extends CompileSettings {
  /** For a material that is apart from its project: the path of a shader to use if its own is missing. */
  standIn?: string;
  /** Gives what can be read of the material even after errors. Its `shader` may then have nothing but properties. */
  despiteErrors?: boolean;
}

/** Reads a `.mat` file, or a shader or graph as a material with nothing set. */
export function openMaterial(workspace: Workspace, path: string, settings: MaterialSettings = {}): MaterialResult {
  const reader = new ProjectReader(workspace, path);
  const result = reader.log.attempt(() => assemble(reader, settings));
  return {
    ...result,
    asset: reader.log.errorCount === 0 || settings.despiteErrors ? result?.asset : undefined,
    diagnostics: [...reader.log.diagnostics, ...(result?.diagnostics ?? [])],
    dependencies: [...new Set([...reader.dependencies, ...(result?.dependencies ?? [])])],
  };
}

export function plainMaterial(shader: CompiledShader): MaterialAsset {
  return { version: MATERIAL_VERSION, shader, values: {}, textures: {} };
}

function assemble(reader: ProjectReader, { standIn, despiteErrors, ...settings }: MaterialSettings): MaterialResult {
  const saved = MATERIAL_FILE.test(reader.path) ? new SavedMaterial(reader) : undefined;
  const found = saved ? reader.log.attempt(() => shaderOf(reader, saved)) : { path: reader.path };
  const { path: shaderPath = standIn, source } = found ?? {};
  if (!shaderPath) throw new Abort();

  const keywords = settings.keywords ?? saved?.keywords;
  const disabledPasses = saved?.disabledPasses;
  const {
    ok: _,
    shader: whole,
    ...compiled
  } = reader.workspace.compile(
    shaderPath,
    {
      ...settings,
      keywords,
      disabledPasses,
      colorSpace: settings.colorSpace ?? colorSpaceOf(reader),
      // Unity's own shaders have so many keywords that their neighbours would fill megabytes.
      variants: settings.variants ?? (source ? 'scene' : undefined),
    },
    source,
  );
  const dependencies = compiled.dependencies.filter((path) => !source || path !== shaderPath);
  const result = { generatedSource: source, ...compiled, shaderPath, dependencies };
  const shader = whole ?? (despiteErrors ? propertiesOnly(reader, shaderPath, result.generatedSource) : undefined);
  if (!shader) return result;
  if (!settings.colorSpace) doubtGamma(reader, shader, shaderPath);

  const asset = plainMaterial(shader);
  if (saved) asset.keywords = [...(keywords ?? [])];
  if (saved?.queue !== undefined) asset.queue = saved.queue;
  if (disabledPasses?.length) asset.disabledPasses = disabledPasses;
  for (const property of shader.properties) reader.log.attempt(() => fill(reader, asset, property, saved, shaderPath));
  warnOfScripts(reader, asset);
  return { ...result, asset };
}

/** A shader's properties say which of a material's values are its own, and can be read when its code cannot. */
function propertiesOnly(
  reader: ProjectReader,
  path: string,
  source = reader.open(path).text,
): CompiledShader | undefined {
  const code = source.replace(/("[^"\n]*")|\/\/[^\n]*|\/\*.*?\*\//gs, '$1');
  const end = code.search(/\b(SubShader|Category|(CG|HLSL)INCLUDE)\b/i);
  return reader.workspace.compile(path, {}, `${code.slice(0, Math.max(end, 0))} SubShader { Pass { } } }`).shader;
}

function colorSpaceOf(reader: ProjectReader): CompileSettings['colorSpace'] {
  const { path, colorSpace } = reader.workspace.settingsOf(reader.path) ?? {};
  if (path) reader.dependencies.add(path);
  if (path && !colorSpace)
    reader.log.add(messages.unknownColorSpace(startOf(path), findDamage(reader.open(path))?.message));
  return colorSpace ?? 'gamma';
}

/** Gamma was Unity's default, but the templates of its render pipelines are linear. A lone `.shader` has no project to miss. */
function doubtGamma({ workspace, path, log }: ProjectReader, { name, tags }: CompiledShader, shaderPath: string): void {
  const project = projectFolder(path);
  const hasPipeline = tags.renderpipeline || name.startsWith('Universal Render Pipeline/');
  const isLikelyLinear = GRAPH_FILE.test(shaderPath) || (hasPipeline && (project || MATERIAL_FILE.test(path)));
  if (!isLikelyLinear || workspace.settingsOf(path)) return;
  log.add(messages.noProjectSettings(startOf(project ? childOf(project, SETTINGS_FILE) : path)));
}

const startOf = (path: string): Span => new SourceFile(path, '').span(0, 0);

function shaderOf(reader: ProjectReader, saved: SavedMaterial): { path?: string; source?: string } {
  const [guid, fileId] = ['guid', 'fileID'].map((key) => saved.shader.get(key));
  if (!guid.exists) throw new Abort(messages.noShader(saved.shader.span));
  const builtIn = findBuiltIn(guid.text, fileId.text);
  if (builtIn?.insteadOf) reader.log.add(messages.standInShader(guid.span, builtIn.insteadOf, builtIn.name));
  // It is placed beside the material, where no file has such a name.
  if (builtIn) return { path: `${reader.path}/${basename(builtIn.name)}.shader`, source: builtIn.source };
  if (BUILT_IN_GUID.test(guid.text)) throw new Abort(messages.unknownBuiltIn(guid.span, fileId.text));
  const graph = graphBehind(reader, guid.text, saved);
  if (graph) {
    reader.log.add(messages.graphInstead(guid.span, basename(graph)));
    return { path: graph };
  }
  const guessed = reader.workspace.guessShader(guid.text, saved.names, reader.path);
  if (guessed) reader.log.add(messages.guessedShader(guid.span, basename(guessed)));
  return { path: guessed ?? reader.asset(guid.text, 'the shader', guid.span) };
}

/** The code that Unity exports from a graph leans on the editor's own files, and is often too large to be checked in. */
function graphBehind({ workspace, path }: ProjectReader, guid: string, saved: SavedMaterial): string | undefined {
  const shader = workspace.findAsset(guid, path);
  if (!shader || !/\.shader$/i.test(shader)) return undefined;
  const start = workspace.read(shader, TAGS_WITHIN);
  const isExport = start ? /"ShaderGraphShader"\s*=/.test(decode(start)) : saved.names.includes('unity_ShadowMasks');
  return isExport ? workspace.guessGraph(saved.names, path) : undefined;
}

/** A material keeps the values of every shader that it has had. Only this shader's count. */
function fill(
  reader: ProjectReader,
  asset: MaterialAsset,
  property: Property,
  saved: SavedMaterial | undefined,
  shaderPath: string,
): void {
  const { name } = property;
  const value = saved?.valueOf(property);
  if (value !== undefined) asset.values[property.type === 'texture' ? `${name}_ST` : name] = value;
  if (property.type !== 'texture') return;
  const isOwn = value === undefined || attributeOf(property, 'NonModifiableTextureData');
  const reference = isOwn ? defaultTexture(reader, property, shaderPath) : saved?.textureOf(property);
  const texture = reference && openTexture(reader, property, reference.text, reference.span);
  if (texture) asset.textures[name] = texture;
}

/** The GUID of the texture that a graph gives a slot, or that the `.meta` file of a shader does. */
function defaultTexture(
  reader: ProjectReader,
  property: TextureProperty,
  shaderPath: string,
): { text: string; span: Span } | undefined {
  const meta = reader.open(`${shaderPath}.meta`);
  const listed = new RegExp(`- ${property.name.replace(/\W/g, '')}: \\{[^}]*guid: (\\w+)`).exec(meta.text)?.[1];
  const text = attributeOf(property, 'DefaultTexture')?.args[0] ?? listed;
  if (!text) return undefined;
  const file = listed === text ? meta : reader.open(shaderPath);
  const at = Math.max(0, file.text.indexOf(text));
  return { text, span: file.span(at, at + text.length) };
}
