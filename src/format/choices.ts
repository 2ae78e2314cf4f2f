import { BLEND_FACTORS, BLEND_OPS, COMPARISONS, CULL_MODES, STENCIL_OPS } from './render-state.ts';
import type { Property, PropertyAttribute } from './shader.ts';

export interface Choice<Value = number> {
  label: string;
  value: Value;
}

/** The C# enums that `[Enum(UnityEngine.Rendering.…)]` may name. */
const UNITY_ENUMS = new Map<string, readonly string[]>([
  ['BlendMode', BLEND_FACTORS],
  ['BlendOp', BLEND_OPS],
  ['CompareFunction', COMPARISONS],
  ['CullMode', CULL_MODES],
  ['StencilOp', STENCIL_OPS],
]);

/** Unity finds `[Toggle]`, `[MaterialToggle]` and `[ToggleDrawer]` alike. */
export function attributeOf({ attributes }: Property, name: string): PropertyAttribute | undefined {
  const wanted = name.toLowerCase();
  return attributes.find(({ name }) => name.toLowerCase().replace(/^material|drawer$/g, '') === wanted);
}

/** The labelled values of an `[Enum]` or `[KeywordEnum]` property. */
export function choicesOf(property: Property): Choice[] | undefined {
  const args = attributeOf(property, 'Enum')?.args ?? [];
  if (args.length > 1) {
    return args.flatMap((label, at) => (at % 2 === 0 ? { label, value: Number(args[at + 1]) } : []));
  }
  const labels = attributeOf(property, 'KeywordEnum')?.args ?? UNITY_ENUMS.get(args[0]?.replace(/.*\./, ''));
  return labels?.map((label, value) => ({ label, value }));
}
