// What can be said about a stage without three.js, so the CLI shares it.
import { drawPasses, programsOf } from '../format/inputs.ts';
import type { CompiledShader } from '../format/shader.ts';

/** In Unity's coordinates: left-handed, with Z away from the viewer. */
export type Triple = readonly [number, number, number];

export const MESH_NAMES = ['screen', 'quad', 'sphere', 'cube', 'plane', 'grid', 'scene'] as const;
export type MeshName = (typeof MESH_NAMES)[number];
export type PrimitiveName = Exclude<MeshName, 'screen' | 'scene'>;

export const FIELD_OF_VIEW = 60;
/** Toward the light of a new Unity scene, which is turned by (50°, −30°, 0°). */
export const DEFAULT_LIGHT: Triple = [0.3214, 0.766, -0.5567];
export const DEFAULT_AMBIENT: Triple = [0.2, 0.2, 0.2];
export const DEFAULT_CAMERAS: Record<MeshName, Triple> = {
  screen: [0, 0, -1],
  quad: [0, 0, -1],
  sphere: [0, 0, -1.25],
  cube: [1.35, 0.9, -0.9],
  plane: [0, 9, -8],
  grid: [0, 9, -8],
  scene: [1.1, 3, -5.4],
};

/** The image is the main texture, and what `GrabPass` sees. */
export const IMAGE_SAMPLING = { wrap: 'clamp', filter: 'linear', mipmaps: false } as const;

/** For a texture that is there to be looked at, at any distance. */
export const TILED = { wrap: 'repeat', filter: 'trilinear', mipmaps: true } as const;

/** The names under which an image effect expects its picture. The second is URP's. */
export const PICTURE_TEXTURES: readonly string[] = ['_MainTex', '_BlitTexture'];
/** A shader that samples this gets the ripple simulation. */
export const WAVE_TEXTURE = '_WaveTex';

export function isMeshName(name: string): name is MeshName {
  return (MESH_NAMES as readonly string[]).includes(name);
}

/** A shader that reads normals needs a shape to show them. */
export function suggestMesh(shader: CompiledShader): MeshName {
  return programsOf(shader).some(({ attributes }) => attributes.includes('NORMAL')) ? 'sphere' : 'screen';
}

/** Whether it is written for a camera's picture, and not for a mesh. */
export function isImageEffect(shader: CompiledShader): boolean {
  return drawPasses(shader).every(({ state }) => state.zTest === 'Always');
}
