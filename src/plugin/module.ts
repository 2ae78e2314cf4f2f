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

type Refer = (path: string, index: number) => Reference;

export function materialModule(asset: MaterialAsset, refer: Refer): string {
  return `${declareMaterial(asset, refer)}export default material;\n`;
}

/** A graph is a shader, and has textures of its own, which come with its `material`. */
export function graphModule(asset: MaterialAsset, refer: Refer): string {
  return `${declareMaterial(asset, refer)}export { material };\nexport default material.shader;\n`;
}

function declareMaterial(asset: MaterialAsset, refer: Refer): string {
  const textures = Object.entries(asset.textures).map(([name, { url: path, ...sampling }], index) => {
    const { url, imports = '' } = refer(path, index);
    return { imports, entry: `${JSON.stringify(name)}: { ...${JSON.stringify(sampling)}, url: ${url} }` };
  });
  const imports = textures.map(({ imports }) => imports).join('');
  const entries = textures.map(({ entry }) => entry).join(', ');
  return `${imports}const material = { ...${JSON.stringify({ ...asset, textures: undefined })}, textures: { ${entries} } };\n`;
}
