import { dirname, relative, resolve } from 'pathe';
import { writeDeclaration } from '../format/declaration.ts';
import { listGlsl } from '../format/listing.ts';
import type { MaterialAsset } from '../format/material.ts';
import { importedAs, MATERIAL_FILE } from '../project/kinds.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { Failure } from './failure.ts';
import { requireOutput, writeStdout, writeWhole } from './files.ts';
import { type MaterialOptions, materialFrom } from './material.ts';
import { openFiles, packageOf, requireInput } from './packages.ts';
import { print, relocate, requireAsset } from './report.ts';

export interface CompileOptions extends Pick<MaterialOptions, 'colorSpace' | 'keyword'> {
  output?: string;
  glsl?: boolean;
  source?: boolean;
}

interface Product {
  text: string;
  inputs: string[];
}

export async function run(file: string, options: CompileOptions): Promise<void> {
  const { output } = options;
  const workspace = new Workspace(await openFiles(file));
  const { text, inputs } = (options.source || output?.endsWith('.shader') ? generated : compiled)(
    workspace,
    file,
    options,
  );
  if (output === undefined) return writeStdout(text);
  requireOutput(output, [...inputs, packageOf(file) ?? file]);
  await writeWhole(output, (handle) => handle.writeFile(text));
}

function compiled(workspace: Workspace, file: string, options: CompileOptions): Product {
  const { output } = options;
  const { asset, dependencies } = materialFrom(workspace, file, options, undefined);
  const textures = Object.values(asset.textures);
  const inputs = [...dependencies, ...textures.map(({ url }) => url)];
  for (const texture of textures) {
    const path = relative(resolve(dirname(output ?? '.')), texture.url);
    // A file in a package has no URL.
    texture.url = packageOf(texture.url)
      ? `data:application/octet-stream;base64,${Buffer.from(workspace.read(texture.url) ?? []).toString('base64')}`
      : path.split('/').map(encodeURIComponent).join('/');
  }
  return { text: textOf(asset, file, options), inputs };
}

/** It is given even if it has errors, as that is when it is most wanted. */
function generated(workspace: Workspace, file: string, { colorSpace }: CompileOptions): Product {
  const result = openMaterial(workspace, requireInput(workspace, file, 'the file'), { variants: 'first', colorSpace });
  if (result.generatedSource === undefined) {
    requireAsset(result, file);
    throw new Failure(
      `no source is generated for ${file}: that is for a graph, or a material on a graph or on one of Unity's own shaders`,
    );
  }
  print(relocate(result.diagnostics, file));
  if (!result.asset) process.exitCode = 1;
  return { text: result.generatedSource, inputs: result.dependencies };
}

function textOf(asset: MaterialAsset, file: string, { output, glsl }: CompileOptions): string {
  if (glsl || output?.endsWith('.glsl')) return listGlsl(asset.shader);
  if (output?.endsWith('.ts')) return writeDeclaration(asset.shader, importedAs(file));
  return `${JSON.stringify(MATERIAL_FILE.test(file) ? asset : asset.shader)}\n`;
}
