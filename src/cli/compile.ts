import { dirname, relative, resolve } from 'pathe';
import { listGlsl } from '../format/listing.ts';
import { MATERIAL_FILE } from '../project/kinds.ts';
import { requireOutput, writeStdout, writeWhole } from './files.ts';
import { type MaterialOptions, materialFrom } from './material.ts';

export interface CompileOptions extends Pick<MaterialOptions, 'colorSpace' | 'keyword'> {
  output?: string;
  glsl?: boolean;
}

export async function run(file: string, options: CompileOptions): Promise<void> {
  const { output, glsl } = options;
  const { asset, dependencies } = materialFrom(file, options, 'nearby');
  const textures = Object.values(asset.textures);
  if (output !== undefined) requireOutput(output, [...dependencies, ...textures.map(({ url }) => url)]);
  for (const texture of textures) {
    const path = relative(resolve(dirname(output ?? '.')), texture.url);
    texture.url = path.split('/').map(encodeURIComponent).join('/');
  }
  const json = MATERIAL_FILE.test(file) ? asset : asset.shader;
  const text = glsl || output?.endsWith('.glsl') ? listGlsl(asset.shader) : `${JSON.stringify(json)}\n`;
  if (output === undefined) await writeStdout(text);
  else await writeWhole(output, (handle) => handle.writeFile(text));
}
