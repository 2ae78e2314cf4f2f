const gl = document.createElement('canvas').getContext('webgl2');
gl.getExtension('EXT_color_buffer_float');
const target = gl.createRenderbuffer();
gl.bindRenderbuffer(gl.RENDERBUFFER, target);
gl.renderbufferStorage(gl.RENDERBUFFER, gl.RGBA32F, 4, 4);
gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
gl.framebufferRenderbuffer(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.RENDERBUFFER, target);
gl.viewport(0, 0, 4, 4);

// Every sampler reads this: 2×2 texels whose reds are 10, 20 (bottom row) and 30, 40.
gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
const texels = [10, 20, 30, 40].flatMap((red) => [red, red + 1, red + 2, red + 3]);
gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA16F, 2, 2, 0, gl.RGBA, gl.FLOAT, new Float32Array(texels));
gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);

export function link(program) {
  const linked = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, program.vertex],
    [gl.FRAGMENT_SHADER, program.fragment],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    if (!gl.getShaderParameter(shader, gl.COMPILE_STATUS)) throw new Error(`${gl.getShaderInfoLog(shader)}\n${source}`);
    gl.attachShader(linked, shader);
  }
  gl.linkProgram(linked);
  if (!gl.getProgramParameter(linked, gl.LINK_STATUS)) throw new Error(gl.getProgramInfoLog(linked));
  return linked;
}

/** The colour of pixel (1, 2) of a 4×4 float target, which starts at -1. */
export function run(program, values = {}) {
  const linked = link(program);
  gl.useProgram(linked);
  for (const { name, glslName = name, type } of program.uniforms) {
    const location = gl.getUniformLocation(linked, glslName);
    const suffix = { u: 'ui', i: 'i', b: 'i' }[type[0]] ?? 'f';
    if (type.startsWith('mat')) gl[`uniformMatrix${type.slice(3)}fv`](location, false, values[name]);
    else gl[`uniform${/\d/.exec(type)?.[0] ?? 1}${suffix}v`](location, [values[name]].flat());
  }
  gl.clearBufferfv(gl.COLOR, 0, [-1, -1, -1, -1]);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  const pixel = new Float32Array(4);
  gl.readPixels(1, 2, 1, 1, gl.RGBA, gl.FLOAT, pixel);
  gl.deleteProgram(linked);
  return [...pixel];
}
