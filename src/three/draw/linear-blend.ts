import { BLEND_FACTORS, BLEND_OPS, type BlendFactor } from '../../format/render-state.ts';
import { type ResolvedBlend, replaces } from '../../material/resolved-state.ts';

/** A blend that linear-blend.glsl works out. */
export interface LinearBlend {
  /** What is left for WebGL to do. */
  remainder: ResolvedBlend;
  /** `host_draw.w`. */
  code: number;
}

/** The shader can make up for WebGL's use of these, as they do not depend on its colour. */
const SCALAR_FACTORS: BlendFactor[] = ['One', 'SrcAlpha', 'OneMinusSrcAlpha'];

export function multiplies({ src, dst, op }: ResolvedBlend): boolean {
  return op === 'Add' && ((src === 'DstColor' && dst === 'Zero') || (src === 'Zero' && dst === 'SrcColor'));
}

/** Undefined if blending sRGB values gives the same result, or very nearly. */
export function linearBlendOf(blend: ResolvedBlend): LinearBlend | undefined {
  const { src, dst, op } = blend;
  if (replaces(blend) || multiplies(blend) || op === 'Min' || op === 'Max') return undefined;
  const kept = op === 'Add' && SCALAR_FACTORS.includes(dst) ? dst : 'Zero';
  const indices = [
    BLEND_FACTORS.indexOf(src),
    BLEND_FACTORS.indexOf(dst),
    BLEND_OPS.indexOf(op),
    BLEND_FACTORS.indexOf(kept),
  ];
  return {
    remainder: { src: 'One', dst: kept, op: 'Add' },
    code: indices.reduce((code, index, at) => code | (index << (4 * at)), 0),
  };
}
