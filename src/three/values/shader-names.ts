import type { CompiledShader, DrawPass, TextureDimension } from '../../format/shader.ts';
import { knownVariants } from '../draw/variants.ts';

/** What a name accepts: numbers, or a texture of one dimension. */
export type NameKind = 'numbers' | TextureDimension;

export function drawPasses(shader: CompiledShader): DrawPass[] {
  return shader.passes.filter((pass) => pass.kind === 'draw');
}

/** The properties, and the uniforms and samplers of every variant compiled so far. */
export function shaderNames(shader: CompiledShader): Map<string, NameKind> {
  const names = new Map<string, NameKind>();
  for (const property of shader.properties) {
    names.set(property.name, property.type === 'texture' ? property.dimension : 'numbers');
    if (property.type === 'texture') names.set(`${property.name}_ST`, 'numbers');
  }
  for (const { program } of drawPasses(shader).flatMap(knownVariants)) {
    for (const { name } of program.uniforms) names.set(name, 'numbers');
    for (const { name, dimension } of program.samplers) names.set(name, dimension);
  }
  return names;
}
