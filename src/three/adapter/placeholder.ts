// A Unity material is to three.js a raw material whose program draws nothing. Each pass has a program of its own.
import {
  GLSL3,
  type RawShaderMaterial,
  type ShaderMaterialParameters,
  type WebGLProgramParametersWithUniforms,
} from 'three';

export const PLACEHOLDER: ShaderMaterialParameters = {
  glslVersion: GLSL3,
  vertexShader: 'void main() { gl_Position = vec4(2, 2, 2, 1); }',
  fragmentShader: 'out lowp vec4 unused; void main() { unused = vec4(0); }',
  forceSinglePass: true,
};

/** `compile` calls `onBeforeCompile` once for a raw material, but for any other, once for each kind of object and scene. */
export function reportEveryCompile(material: RawShaderMaterial): void {
  Object.assign(material, { isRawShaderMaterial: false });
}

/** Keeps three.js's own prelude out of the program of such a material. */
export function compileAsRaw(parameters: WebGLProgramParametersWithUniforms): void {
  parameters.isRawShaderMaterial = true;
}
