/** Past these the compiler refuses. Each is far above any real shader. */
export const LIMITS = {
  /** Characters in one file. */
  sourceLength: 4_000_000,
  /** Brackets, blocks, operators or macro calls inside one another. */
  nesting: 256,
  /** SubShaders, passes and blocks of code in one file. */
  blocks: 1000,
  includeDepth: 64,
  /** Tokens that the preprocessor handles for one program. */
  programTokens: 1_500_000,
  /** Tokens that the preprocessor handles for all the passes and variants of one shader. */
  shaderTokens: 8_000_000,
  /** Scalars in one array or struct. Browsers refuse a variable of 64 KiB. */
  components: 16_000,
  /** Functions of one name. */
  overloads: 256,
  /** Errors reported for one shader. */
  errors: 100,
} as const;
