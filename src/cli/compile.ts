import { dirname, relative, resolve } from 'pathe';
import { writeDeclaration } from '../format/declaration.ts';
import { listGlsl } from '../format/listing.ts';
import type { MaterialAsset } from '../format/material.ts';
import { MATERIAL_FILE } from '../project/kinds.ts';
import { requireOutput, writeStdout, writeWhole } from './files.ts';
import { type MaterialOptions, materialFrom } from './material.ts';

export interface CompileOptions extends Pick<MaterialOptions, 'colorSpace' | 'keyword'> {
  output?: string;
  glsl?: boolean;
}

export async function run(file: string, options: CompileOptions): Promise<void> {
  const { output } = options;
  const { asset, dependencies } = materialFrom(file, options, 'nearby');
  const textures = Object.values(asset.textures);
  if (output !== undefined) requireOutput(output, [...dependencies, ...textures.map(({ url }) => url)]);
  for (const texture of textures) {
    const path = relative(resolve(dirname(output ?? '.')), texture.url);
    texture.url = path.split('/').map(encodeURIComponent).join('/');
  }
  const text = textOf(asset, MATERIAL_FILE.test(file), options);
  if (output === undefined) await writeStdout(text);
  else await writeWhole(output, (handle) => handle.writeFile(text));
}

function textOf(asset: MaterialAsset, isMaterial: boolean, { output, glsl }: CompileOptions): string {
  if (glsl || output?.endsWith('.glsl')) return listGlsl(asset.shader);
  if (output?.endsWith('.ts')) return writeDeclaration(asset.shader, isMaterial ? 'material' : 'shader');
  return `${JSON.stringify(isMaterial ? asset : asset.shader)}\n`;
}
