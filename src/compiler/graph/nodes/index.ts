import type { GraphNode } from '../model.ts';
import { ARTISTIC } from './artistic.ts';
import { GEOMETRY } from './geometry.ts';
import { INPUT } from './input.ts';
import { MATH } from './math.ts';
import type { Rule } from './rule.ts';
import { TEXTURE } from './texture.ts';

export const RULES: ReadonlyMap<string, Rule> = new Map(
  Object.entries({ ...ARTISTIC, ...GEOMETRY, ...INPUT, ...MATH, ...TEXTURE }),
);

/** Classes that Unity has renamed. */
const FORMER_NAMES = new Map([
  ['BakedGAbstractMaterial', 'BakedGI'],
  ['Cubemap', 'SampleCubemap'],
  ['HDSceneDepthDifference', 'SceneDepthDifference'],
  ['LightProbe', 'BakedGI'],
  ['NormalCreate', 'NormalFromTexture'],
  ['Texture2D', 'SampleTexture2D'],
  ['VoronoAbstractMaterial', 'Voronoi'],
]);

export function kindOf({ type }: GraphNode): string {
  const name = type.replace(/Node$/, '');
  return FORMER_NAMES.get(name) ?? name;
}
