/** Compiled and minified by scripts/compiled-shaders.ts. */
declare module '*.shader?compiled' {
  const shader: import('../format/shader.ts').CompiledShader;
  export default shader;
}
