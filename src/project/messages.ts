import { error, type Problem, warning } from '../compiler/source/log.ts';
import type { Span } from '../compiler/source/source-file.ts';

export const notAMaterial = (span: Span): Problem => error(span, 'not-a-material', 'this file holds no Unity material');

export const binaryMaterial = (span: Span): Problem =>
  error(span, 'binary-material', 'this material is binary; in Unity, set Asset Serialization to Force Text');

export const damagedYaml = (span: Span, cause: string): Problem =>
  error(
    span,
    /\.mat$/i.test(span.file.path) ? 'damaged-material' : 'damaged-file',
    `this file is not valid YAML: ${cause}`,
  );

export const notANumber = (span: Span, name: string): Problem =>
  error(span, 'damaged-material', `\`${name}\` needs a number here`);

export const noShader = (span: Span): Problem => error(span, 'no-shader', 'this material names no shader');

export const unknownBuiltIn = (span: Span, fileId: string): Problem =>
  error(span, 'built-in-shader', `this material uses Unity's built-in shader number ${fileId}, which is not supported`);

export const standInShader = (span: Span, wanted: string, used: string): Problem =>
  warning(span, 'stand-in-shader', `Unity's "${wanted}" is not supported, so the material is drawn with "${used}"`);

export const guessedShader = (span: Span, file: string): Problem =>
  warning(
    span,
    'guessed-shader',
    `this project's .meta files have no readable GUIDs, so ${file} is taken by its properties`,
  );

export const graphInstead = (span: Span, file: string): Problem =>
  warning(span, 'guessed-shader', `this shader was exported from a graph, so ${file} is taken by its properties`);

export const unknownColorSpace = (span: Span, cause?: string): Problem =>
  warning(
    span,
    'unknown-color-space',
    `no colour space can be read from these settings${cause ? ` (${cause})` : ''}, so it is taken as gamma; give it yourself if it is linear`,
  );

export const noProjectSettings = (span: Span): Problem =>
  warning(
    span,
    'unknown-color-space',
    'there are no project settings, so the colour space is taken as gamma, though most projects with URP or graphs ' +
      'are linear; open the whole project, or give the colour space yourself',
  );

export const setByScript = (span: Span, names: string[]): Problem =>
  warning(
    span,
    'set-by-script',
    `the shader lacks \`${names.join('`, `')}\`, as this script does not run here; set what it would yourself`,
  );

export const builtInTexture = (span: Span, name: string): Problem =>
  error(span, 'built-in-texture', `\`${name}\` is one of Unity's built-in textures`);

export const lfsTexture = (span: Span, name: string, file: string): Problem =>
  error(span, 'lfs-pointer', `\`${name}\` is ${file}, which is only a Git LFS pointer (run \`git lfs pull\`)`);

export const unappliedSetting = (span: Span, name: string, setting: string): Problem =>
  warning(span, 'import-setting', `\`${name}\` is imported with "${setting}", which is not applied`);

export const withDefaultTexture = ({ span, code, message }: Problem): Problem =>
  warning(span, code, `${message}; the shader's default is used`);

export const withDefaultImport = ({ span, code, message }: Problem): Problem =>
  warning(span, code, `${message}; the texture gets Unity's default import settings`);

export const missingGuid = (span: Span, what: string, guid: string, folder: string): Problem =>
  error(span, 'missing-guid', `${what} is missing: no .meta file under ${folder} has the GUID ${guid}`);

export const missingAsset = (span: Span, what: string, guid: string, path: string): Problem =>
  error(span, 'missing-guid', `${what} is missing: the GUID ${guid} belongs to ${path}, which is not there`);

export const unreadableTexture = (span: Span, name: string, file: string): Problem =>
  error(span, 'texture-format', `\`${name}\` is ${file}, which is not an image that can be read`);

export const parentLoop = (span: Span): Problem =>
  error(span, 'damaged-material', 'this material variant is its own ancestor');
