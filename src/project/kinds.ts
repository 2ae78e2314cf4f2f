import { GRAPH_FILE } from '../compiler/graph/file-name.ts';

export { GRAPH_FILE };

export const MATERIAL_FILE = /\.mat$/i;
/** A `.shader` file, a graph or a subgraph. */
export const SHADER_FILE = /\.shader((sub)?graph)?$/i;
export const SCENE_FILE = /\.(unity|prefab)$/i;
export const PACKAGE_FILE = /\.unitypackage$/i;
export const INCLUDE_FILE = /\.(cginc|hlsl|hlslinc|glslinc|cg|inc|h)$/i;
export const IMAGE_FILE = /\.(png|jpe?g|webp|avif|gif|bmp|tga|tiff?|ps[db]|exr|hdr|cubemap)$/i;

export function importedAs(path: string): 'shader' | 'graph' | 'material' {
  if (MATERIAL_FILE.test(path)) return 'material';
  return GRAPH_FILE.test(path) ? 'graph' : 'shader';
}
