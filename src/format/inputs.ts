import type { CompiledShader, DrawPass, NumberProperty, Program, TextureDimension, Uniform } from './shader.ts';

export function drawPasses({ passes }: CompiledShader): DrawPass[] {
  return passes.filter((pass) => pass.kind === 'draw');
}

/** Every pass's sets of keywords, with repeats. */
export function keywordSetsOf(shader: CompiledShader): string[][] {
  return drawPasses(shader).flatMap(({ keywordSets }) => keywordSets);
}

export function programsOf(shader: CompiledShader): Program[] {
  return drawPasses(shader).flatMap(({ variants }) => variants.map(({ program }) => program));
}

/** Every uniform that some compiled program reads. */
export function uniformsOf(shader: CompiledShader): Map<string, Uniform> {
  return new Map(programsOf(shader).flatMap(({ uniforms }) => uniforms.map((uniform) => [uniform.name, uniform])));
}

/** Every texture that is a property or that some compiled program reads. */
export function texturesOf(shader: CompiledShader): Map<string, TextureDimension> {
  const properties = shader.properties.filter((property) => property.type === 'texture');
  const samplers = programsOf(shader).flatMap((program) => program.samplers);
  return new Map([...properties, ...samplers].map(({ name, dimension }) => [name, dimension]));
}

/** The properties that switch keywords. */
export function switchesOf({ properties }: Pick<CompiledShader, 'properties'>): NumberProperty[] {
  return properties.filter((property): property is NumberProperty => 'keywords' in property);
}

/** A uniform of Unity's or of our own includes, which would only crowd a list of names for the user. */
export function isEngineName(name: string): boolean {
  return /^(unity|glstate|ripplelab)_/.test(name);
}
