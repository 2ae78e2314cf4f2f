// Types for the imports that `ripplelab/plugin` compiles. Add "ripplelab/client" to `types` in tsconfig.json.

declare module '*.shader' {
  const shader: import('ripplelab/compiler').CompiledShader;
  export default shader;
}

declare module '*.shadergraph' {
  /** The graph with its own textures. */
  export const material: import('ripplelab/three').MaterialAsset;
  const shader: import('ripplelab/compiler').CompiledShader;
  export default shader;
}

declare module '*.mat' {
  const material: import('ripplelab/three').MaterialAsset;
  export default material;
}
