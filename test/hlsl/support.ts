import { compile, formatDiagnostic } from '../../src/compiler/index.ts';

/** `code` starts on line 2 of the file. It defines `frag`, and may define its own `vert`. */
export function shaderAround(code) {
  const vertex = /\bvert\s*\(/.test(code) ? 'vert' : 'fullScreen';
  return `Shader "Test" { SubShader { Pass { CGPROGRAM
${code}
#pragma vertex ${vertex}
#pragma fragment frag
float4 corner(uint id) { return float4(id & 1 ? 3 : -1, id & 2 ? 3 : -1, 0, 1); }
float4 fullScreen(uint id : SV_VertexID) : SV_Position { return corner(id); }
ENDCG } } }`;
}

export function passOf(code, options = {}) {
  const { shader, diagnostics } = compile(shaderAround(code), { file: 'test.shader', ...options });
  if (!shader) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return shader.passes[0];
}

export const programOf = (code) => passOf(code).variants[0].program;

export const fragment = (body) => `float4 frag() : SV_Target { ${body} }`;
