import type { Material, WebGLRenderer } from 'three';

/** three.js's record of a linked uniform. For a sampler, `cache[0]` is the texture unit that it was last given. */
export interface ActiveUniform {
  addr: WebGLUniformLocation;
  cache: number[];
  setValue(gl: WebGL2RenderingContext, value: unknown): void;
}

interface MaterialProperties {
  currentProgram: { getUniforms(): { map: Record<string, ActiveUniform | undefined> } };
}

/** For a material that has just been bound. Undefined if the driver found the uniform unused. */
export function activeUniform(
  renderer: WebGLRenderer,
  material: Material,
  glslName: string,
): ActiveUniform | undefined {
  return (renderer.properties.get(material) as MaterialProperties).currentProgram.getUniforms().map[glslName];
}
