import type { RenderState } from '../../format/render-state.ts';
import type { ProgramSource } from '../program/request.ts';
import { includesOf, type ProgramBlock, type Scope } from '../shaderlab/syntax.ts';
import { SourceFile, type Span } from '../source/source-file.ts';

/** A pass with its HLSL gathered or generated, ready to compile. */
export interface PassPlan {
  kind: 'draw';
  name?: string;
  tags: Record<string, string>;
  state: RenderState;
  source: ProgramSource;
}

/** HLSL of our own making. Its errors are reported at the user's code that led there. */
export function generated(text: string): Span {
  return new SourceFile('<generated>', text, 'library').span();
}

export const CG_PRELUDE = generated('#include "HLSLSupport.cginc"\n#include "UnityShaderUtilities.cginc"\n');

export function programSource({ language, keyword, body }: ProgramBlock, scope: Scope): ProgramSource {
  return {
    chunks: [...(language === 'cg' ? [CG_PRELUDE] : []), ...includesOf(scope), body],
    anchor: keyword,
    defines: {},
  };
}
