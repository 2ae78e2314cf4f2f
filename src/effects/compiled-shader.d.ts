/** Compiled and minified by scripts/compiled-shaders.ts. */
declare module '*.shader?compiled' {
  const shader: import('../format/shader.ts').CompiledShader;
  export default shader;
  /** The programs alone, in order, for a host that draws flat pictures and counts its bytes. */
  export const programs: import('./effect.ts').LeanProgram[];
}

/** The same, for Unity's Linear colour space. */
declare module '*.shader?compiled&linear' {
  const shader: import('../format/shader.ts').CompiledShader;
  export default shader;
}
