import { GLSL3, type IUniform, NoBlending, RawShaderMaterial } from 'three';
import color from '../glsl/color.glsl?raw';
import vertexShader from '../glsl/screen-vertex.glsl?raw';

/** A fragment shader of the host's own that covers the viewport. It gets `uv`, and writes `result`. */
export class ScreenProgram<Uniforms extends Record<string, IUniform>> extends RawShaderMaterial {
  declare uniforms: Uniforms;

  constructor(fragment: string, uniforms: Uniforms, defines: Record<string, string> = {}) {
    super({
      glslVersion: GLSL3,
      defines,
      vertexShader,
      fragmentShader: ['precision highp float;', 'in vec2 uv;', 'out vec4 result;', color, fragment].join('\n'),
      uniforms,
      blending: NoBlending,
      depthTest: false,
      depthWrite: false,
    });
  }

  /** Also lets go of the textures that it last read. */
  override dispose(): void {
    for (const uniform of Object.values(this.uniforms)) if (uniform.value?.isTexture) uniform.value = null;
    super.dispose();
  }
}
