import { COLOR, type Color } from '../../runtime/color.ts';
import { POINT, type Point } from '../../runtime/options.ts';
import { type Effect, extent, type ImageInput, MAP } from '../effect.ts';
import { plasterNormals } from '../maps/plaster-normals.ts';
import shader from './lit.shader?compiled';

/** The first five place the lamp on a page. In a 3D scene, the scene's own lights shine instead. */
export interface LitOptions {
  /** The point that the lamp hangs over. */
  light: Point;
  /** The lamp follows the pointer. */
  follow: boolean;
  /** The lamp's distance from the picture, as a fraction of the shorter side. */
  height: number;
  /** The lamp's colour. */
  color: Color;
  /** The light that reaches everywhere. */
  ambient: number;
  /** The brightness of the lamp's reflection. */
  specular: number;
  /** More makes the reflection smaller and sharper. */
  shininess: number;
  /** How far the bright parts of the picture stand out. */
  relief: number;
  /** The strength of the normal map. */
  bumpiness: number;
  /** A normal map that covers the picture, with green up. `null` is a faint plaster. */
  normalMap: ImageInput | null;
}

const PLASTER_TILES = 1.5;
const PLASTER_DEPTH = 0.16;

export const litEffect: Effect<LitOptions> = {
  name: 'lit',
  shader,
  options: {
    light: { default: [0.35, 0.65], type: POINT },
    follow: { default: true },
    height: { default: 0.35, min: 0.02, max: 5 },
    color: { default: '#fff1dc', type: COLOR },
    ambient: { default: 0.22, min: 0, max: 1 },
    specular: { default: 0.3, min: 0, max: 2 },
    shininess: { default: 40, min: 1, max: 256 },
    relief: { default: 1, min: 0, max: 4 },
    bumpiness: { default: 1, min: 0, max: 4 },
    normalMap: { default: null, type: MAP },
  },
  uniforms(options, width, height) {
    const shape = extent(width, height);
    return {
      _Extent: shape,
      _NormalMap_ST: options.normalMap ? [1, 1, 0, 0] : shape.map((side) => side * PLASTER_TILES),
      _Bumpiness: options.bumpiness * (options.normalMap ? 1 : PLASTER_DEPTH),
      _Relief: options.relief,
      _Specular: options.specular,
      _Shininess: options.shininess,
    };
  },
  maps: (options) => ({ _NormalMap: options.normalMap ?? plasterNormals() }),
};
