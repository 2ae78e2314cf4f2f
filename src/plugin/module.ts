import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import type { MaterialAsset } from '../format/material.ts';

export interface Texture {
  path: string;
  /** From the material, as an import would spell it. */
  specifier: string;
  index: number;
}

/** How a bundler ships a texture: an expression for its URL, and any import that this needs. */
export interface Reference {
  url: string;
  imports?: string;
}

/** webpack and Turbopack ship a file that is named this way. */
export function relativeUrl({ specifier }: Texture): Reference {
  return { url: `new URL(${JSON.stringify(specifier)}, import.meta.url).href` };
}

export function inlined(path: string): Reference {
  const type = extname(path).slice(1).toLowerCase().replace('jpg', 'jpeg');
  return { url: JSON.stringify(`data:image/${type};base64,${readFileSync(path, 'base64')}`) };
}

export function shaderModule({ shader }: MaterialAsset): string {
  return `export default ${JSON.stringify(shader)};\n`;
}

export function materialModule(asset: MaterialAsset, refer: (path: string, index: number) => Reference): string {
  const textures = Object.entries(asset.textures).map(([name, { url: path, ...sampling }], index) => {
    const { url, imports = '' } = refer(path, index);
    return { imports, entry: `${JSON.stringify(name)}: { ...${JSON.stringify(sampling)}, url: ${url} }` };
  });
  const imports = textures.map(({ imports }) => imports).join('');
  const entries = textures.map(({ entry }) => entry).join(', ');
  return `${imports}export default { ...${JSON.stringify({ ...asset, textures: undefined })}, textures: { ${entries} } };\n`;
}
