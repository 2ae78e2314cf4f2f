import { error, type Problem, warning } from '../compiler/source/log.ts';
import type { Span } from '../compiler/source/source-file.ts';

export const notAMaterial = (span: Span): Problem => error(span, 'not-a-material', 'this file holds no Unity material');

export const binaryMaterial = (span: Span): Problem =>
  error(span, 'binary-material', 'this material is binary; in Unity, set Asset Serialization to Force Text');

export const damagedMaterial = (span: Span, cause: string): Problem =>
  error(span, 'damaged-material', `this material is not valid YAML: ${cause}`);

export const notANumber = (span: Span, name: string): Problem =>
  error(span, 'damaged-material', `\`${name}\` needs a number here`);

export const noShader = (span: Span): Problem => error(span, 'no-shader', 'this material names no shader');

export const builtInShader = (span: Span): Problem =>
  error(span, 'built-in-shader', "this material uses one of Unity's built-in shaders, which has no file to compile");

export const shaderGraph = (span: Span, file: string): Problem =>
  error(span, 'shader-graph', `this material's shader is ${file}, a Shader Graph; only .shader files can be compiled`);

export const builtInTexture = (span: Span, name: string): Problem =>
  warning(span, 'built-in-texture', `\`${name}\` is one of Unity's built-in textures; the shader's default is used`);

export const heightsAsNormals = (span: Span, name: string, file: string): Problem =>
  warning(
    span,
    'import-setting',
    `\`${name}\` is ${file}, whose "Create from Grayscale" is not applied; save it as a normal map`,
  );

export const disabledPass = (span: Span, lightMode: string): Problem =>
  warning(span, 'disabled-pass', `this material turns the ${lightMode} pass off, which is not supported; it is drawn`);

export const missingGuid = (span: Span, what: string, guid: string, folder: string): Problem =>
  error(span, 'missing-guid', `${what} is missing: no .meta file under ${folder} has the GUID ${guid}`);

export const missingAsset = (span: Span, what: string, guid: string, path: string): Problem =>
  error(span, 'missing-guid', `${what} is missing: the GUID ${guid} belongs to ${path}, which is not there`);

export const unreadableTexture = (span: Span, name: string, file: string): Problem =>
  error(span, 'texture-format', `\`${name}\` is ${file}, which a browser cannot read; save it as PNG, JPEG or TGA`);

export const parentLoop = (span: Span): Problem =>
  error(span, 'damaged-material', 'this material variant is its own ancestor');
