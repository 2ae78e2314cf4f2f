import type { Program } from '../../src/format/shader.ts';

export type Stages = Pick<Program, 'vertex' | 'fragment'>;

/**
 * Runs in the page. Draws a tilted quad twice, with the same value for each name, and gives the difference in 8-bit
 * levels that 99% of the channels stay within, or why there is none.
 */
export function compareDraws({ ours, theirs }: { ours: Program; theirs: Stages }): number | string {
  const SIZE = 32;
  const gl = new OffscreenCanvas(SIZE, SIZE).getContext('webgl2', { antialias: false }) as WebGL2RenderingContext;

  const model = new DOMMatrix().translate(0.1, 0, 0.5).rotate(10, 20, 5);
  const view = new DOMMatrix().scale(1, 1, -1).translate(0, 0, 2);
  const projection = new DOMMatrix([2.5, 0, 0, 0, 0, 2.5, 0, 0, 0, 0, -1.2, -1, 0, 0, -1.1, 0]);
  const modelView = view.multiply(model);
  const transposed = (matrix: DOMMatrix): DOMMatrix =>
    new DOMMatrix(Array.from(matrix.toFloat32Array(), (_, at) => matrix.toFloat32Array()[4 * (at % 4) + (at >> 2)]));
  const known: [RegExp, DOMMatrix | number[]][] = [
    [/Object2World|ObjectToWorld/, model],
    [/World2Object|WorldToObject/, model.inverse()],
    [/MatrixVP/, projection.multiply(view)],
    [/MatrixInvV/, view.inverse()],
    [/MatrixV$/, view],
    [/matrix_mvp/, projection.multiply(modelView)],
    [/invtrans_modelview/, transposed(modelView.inverse())],
    [/modelview/, modelView],
    [/matrix_projection/, projection],
    [/matrix_texture/, new DOMMatrix()],
    [/^unity_Scale|WorldTransformParams/, [1, 1, 1, 1]],
    [/^_WorldSpaceLightPos0/, [0.36, 0.48, -0.8, 0]],
    [/^_WorldSpaceCameraPos/, [0, 0, -2]],
    [/^_ProjectionParams/, [1, 0.5, 5.5, 1 / 5.5]],
    [/^unity_SH|ambient|^ripplelab_/, Array(16).fill(0)],
  ];
  function valuesOf(name: string, count: number): number[] {
    const value = known.find(([names]) => names.test(name))?.[1];
    if (value) return (value instanceof DOMMatrix ? [...value.toFloat32Array()] : value).slice(0, count);
    const seed = [...name].reduce((sum, letter) => (31 * sum + letter.charCodeAt(0)) % 9973, 0);
    const scale = /TexelSize|ffset|adius|Width|istance/.test(name) ? 0.05 : 1;
    return Array.from(
      { length: count },
      (_, at) => scale * (0.2 + (0.6 * ((seed + 37 * at * at + 11 * at) % 101)) / 100),
    );
  }

  const texels = Uint8Array.from(
    { length: 4 * SIZE * SIZE },
    (_, at) => 128 + 80 * Math.sin((2 * Math.PI * (Math.floor(at / 4 / SIZE) + (at >> 2))) / SIZE + 2 * (at & 3)),
  );
  // Blue is what a normal map's red and green ask for.
  for (let at = 0; at < texels.length; at += 4)
    texels[at + 2] =
      127.5 + Math.sqrt(Math.max(0, 127.5 ** 2 - (texels[at] - 127.5) ** 2 - (texels[at + 1] - 127.5) ** 2));
  const TARGETS = new Map<number, number>([
    [gl.SAMPLER_2D, gl.TEXTURE_2D],
    [gl.SAMPLER_CUBE, gl.TEXTURE_CUBE_MAP],
    [gl.SAMPLER_3D, gl.TEXTURE_3D],
  ]);
  const targets = [...TARGETS.values()];
  for (const [unit, target] of targets.entries()) {
    gl.activeTexture(gl.TEXTURE0 + unit);
    gl.bindTexture(target, gl.createTexture());
    gl.texParameteri(target, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
    if (target === gl.TEXTURE_3D) gl.texImage3D(target, 0, gl.RGBA, 4, 4, 4, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    const faces = [[target], [0, 1, 2, 3, 4, 5].map((face) => gl.TEXTURE_CUBE_MAP_POSITIVE_X + face), []][unit];
    for (const face of faces) gl.texImage2D(face, 0, gl.RGBA, SIZE, SIZE, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  }

  const ATTRIBUTES: [RegExp, (u: number, v: number) => number[]][] = [
    [/Vertex|POSITION/, (u, v) => [2 * u - 1, 2 * v - 1, 0, 1]],
    [/Normal|NORMAL/, () => [0, 0, -1, 0]],
    [/TANGENT/, () => [1, 0, 0, -1]],
    [/Color|COLOR/, (u, v) => [u, 0.5, v, 0.8]],
    [/./, (u, v) => [u, v, 0, 1]],
  ];
  // Finely divided, as Unity 4 worked out at each vertex what is now worked out at each pixel.
  const corners = Array.from({ length: SIZE * SIZE }).flatMap((_, cell) =>
    [0, 1, 2, 2, 1, 3].map((corner) => [
      ((cell % SIZE) + (corner & 1)) / SIZE,
      (Math.floor(cell / SIZE) + (corner >> 1)) / SIZE,
    ]),
  );
  const WIDTHS = new Map<number, number>([
    [gl.FLOAT, 1],
    [gl.FLOAT_VEC2, 2],
    [gl.FLOAT_VEC3, 3],
    [gl.FLOAT_VEC4, 4],
    [gl.FLOAT_MAT4, 16],
  ]);

  function draw(stages: Stages): Uint8Array | string {
    const program = gl.createProgram();
    for (const [kind, source] of [
      [gl.VERTEX_SHADER, stages.vertex],
      [gl.FRAGMENT_SHADER, stages.fragment],
    ] as const) {
      const shader = gl.createShader(kind) as WebGLShader;
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) return gl.getProgramInfoLog(program) ?? '';
    gl.useProgram(program);
    for (let at = 0; at < gl.getProgramParameter(program, gl.ACTIVE_UNIFORMS); at++) {
      const { name, type, size } = gl.getActiveUniform(program, at) as WebGLActiveInfo;
      const [location, width] = [gl.getUniformLocation(program, name), WIDTHS.get(type)];
      const spelt = ours.uniforms.find(({ glslName }) => glslName === name)?.name ?? name;
      const values = valuesOf(spelt, (width ?? 0) * size);
      if (TARGETS.has(type)) gl.uniform1i(location, targets.indexOf(TARGETS.get(type) as number));
      else if (type === gl.SAMPLER_2D_SHADOW) gl.uniform1i(location, targets.length);
      else if (width === 16) gl.uniformMatrix4fv(location, false, values);
      else if (width) gl[`uniform${width as 1 | 2 | 3 | 4}fv`](location, values);
    }
    for (let at = 0; at < gl.getProgramParameter(program, gl.ACTIVE_ATTRIBUTES); at++) {
      const { name } = gl.getActiveAttrib(program, at) as WebGLActiveInfo;
      const [, value] = ATTRIBUTES.find(([names]) => names.test(name)) as (typeof ATTRIBUTES)[0];
      gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
      gl.bufferData(gl.ARRAY_BUFFER, new Float32Array(corners.flatMap(([u, v]) => value(u, v))), gl.STATIC_DRAW);
      gl.enableVertexAttribArray(gl.getAttribLocation(program, name));
      gl.vertexAttribPointer(gl.getAttribLocation(program, name), 4, gl.FLOAT, false, 0, 0);
    }
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.drawArrays(gl.TRIANGLES, 0, corners.length);
    const pixels = new Uint8Array(4 * SIZE * SIZE);
    gl.readPixels(0, 0, SIZE, SIZE, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return pixels;
  }

  const [actual, expected] = [draw(ours), draw(theirs)];
  if (typeof actual === 'string') return `ours does not link: ${actual}`;
  if (typeof expected === 'string' || gl.isContextLost()) return "Unity's does not run in WebGL2";
  const isBlank = (pixels: Uint8Array): boolean => pixels.every((byte, at) => at % 4 === 3 || byte === 0);
  if (isBlank(expected) && isBlank(actual)) return "Unity's and ours are both black";
  // Since Unity 5, an opaque surface writes an alpha of 1, so only colour is compared.
  const differences = expected.map((byte, at) => Math.abs(byte - actual[at])).filter((_, at) => at % 4 < 3);
  return differences.sort()[Math.floor(0.99 * differences.length)];
}
