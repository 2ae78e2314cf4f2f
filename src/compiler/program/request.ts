import type { ColorSpace } from '../../format/shader.ts';
import type { Log } from '../source/log.ts';
import type { SourceFile, Span } from '../source/source-file.ts';

/** What all the programs of one shader share. */
export interface Session {
  log: Log;
  /** Gamma if absent. */
  colorSpace?: ColorSpace;
  /** Prints GLSL with short names and no spare spaces. */
  minify?: boolean;
  /** Finds the file that `#include "name"` means in `from`: the user's own first, then the library's. */
  include(name: string, from: SourceFile): SourceFile | undefined;
  /** Tokens that the preprocessor may still handle. Starts at `LIMITS.shaderTokens`. */
  tokenBudget: number;
}

/** The HLSL of one pass. */
export interface ProgramSource {
  /** Read in order as one text: implicit includes, `CGINCLUDE` blocks, the program, then any generated code. */
  chunks: Span[];
  /** The `CGPROGRAM` keyword. Problems with no better place are reported here. */
  anchor: Span;
  /** Object-like macros, such as `UNITY_PASS_FORWARDBASE`. */
  defines: Record<string, string>;
  /** Code that is generated for each variant, and read after the chunks. May abort. */
  epilogue?(source: ProgramSource, keywords: ReadonlySet<string>): Span;
}

/** Which keyword combinations to compile. */
export interface VariantPlan {
  /** The material's keywords. Their variant comes first, and only its errors fail the pass. */
  keywords: ReadonlySet<string>;
  /**
   * `first`: that variant alone. `scene`: also each combination of scene keywords. `nearby`: also other material
   * keywords, nearest first, up to a fixed number for each pass.
   */
  reach: 'first' | 'scene' | 'nearby';
}
