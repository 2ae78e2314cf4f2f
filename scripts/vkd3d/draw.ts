import type { Program } from '../../src/format/shader.ts';
import type { Draw } from './cases.ts';

export interface Job {
  program: Program;
  layout: Record<string, number[]>;
  draws: Draw[];
}

/** Runs in the page, so it uses nothing from outside itself. Gives the first thing that is wrong, if any. */
export function drawAndProbe({ program, layout, draws }: Job): string | undefined {
  const [width, height] = [640, 480];
  const canvas = document.querySelector('canvas') as HTMLCanvasElement;
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  if (!gl.getParameter(gl.FRAMEBUFFER_BINDING)) {
    gl.getExtension('EXT_color_buffer_float');
    const target = gl.createRenderbuffer();
    gl.bindRenderbuffer(gl.RENDERBUFFER, target);
    gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
    gl.viewport(0, 0, width, height);
  }

  const linked = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, program.vertex],
    [gl.FRAGMENT_SHADER, program.fragment],
  ] as const) {
    const shader = gl.createShader(stage) as WebGLShader;
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) return `GLSL: ${gl.getShaderInfoLog(shader)}`;
    gl.attachShader(linked, shader);
  }
  gl.linkProgram(linked);
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS)) return `link: ${gl.getProgramInfoLog(linked)}`;
  gl.useProgram(linked);

  // Consecutive floats are consecutive integers on this scale.
  const ordinal = (value: number): number => {
    const bits = new Int32Array(Float32Array.of(value).buffer)[0];
    return bits < 0 ? -(bits & 0x7fffffff) : bits;
  };
  for (const { constants, probes } of draws) {
    for (const { name, glslName = name, type } of program.uniforms) {
      const { buffer } = Uint32Array.from(layout[name], (word) => constants[word] ?? 0);
      const location = gl.getUniformLocation(linked, glslName);
      const suffix = { u: 'ui', i: 'i', b: 'i' }[type[0]] ?? 'f';
      const values = new { ui: Uint32Array, i: Int32Array, f: Float32Array }[suffix as 'f'](buffer);
      if (type.startsWith('mat')) gl[`uniformMatrix${type.slice(3)}fv` as 'uniformMatrix4fv'](location, false, values);
      else gl[`uniform${/\d/.exec(type)?.[0] ?? 1}${suffix}v` as 'uniform4fv'](location, values);
    }
    gl.drawArrays(gl.TRIANGLES, 0, 3);
    for (const {
      area: [left, top, right, bottom],
      expected,
      ulps,
    } of probes) {
      // Rows are not flipped: both APIs count `SV_Position.y` from the first row.
      const pixels = new Float32Array((right - left) * (bottom - top) * 4);
      gl.readPixels(left, top, right - left, bottom - top, gl.RGBA, gl.FLOAT, pixels);
      for (let at = 0; at < pixels.length; at += 4) {
        const actual = [...pixels.subarray(at, at + 4)];
        const matches = (value: number, lane: number): boolean =>
          Number.isNaN(value) ? Number.isNaN(actual[lane]) : Math.abs(ordinal(value) - ordinal(actual[lane])) <= ulps;
        if (!expected.every(matches)) return `expected ${expected.join(' ')}, got ${actual.join(' ')}`;
      }
    }
  }
  return undefined;
}
