// What a shader does with the user's picture.
import { drawPasses, programsOf, texturesOf } from '../../src/format/inputs.ts';
import type { CompiledShader, TextureProperty } from '../../src/format/shader.ts';
import { resolveState } from '../../src/material/resolved-state.ts';
import { PICTURE_TEXTURES } from '../../src/stage/settings.ts';
import { flattenState } from '../../src/webgl/render-state.ts';
import { MAIN_TEXTURES } from '../../src/webgl/shader-painter.ts';
import type { ShaderWork } from '../work/schema.ts';
import { suggestTexture } from './suggest.ts';

/** The slots that a user fills: the texture properties, and a picture that is read but is not one of them. */
export function slotsOf(shader: CompiledShader): TextureProperty[] {
  const properties = shader.properties.filter((property) => property.type === 'texture');
  const others = PICTURE_TEXTURES.filter(
    (name) => texturesOf(shader).has(name) && !properties.some((slot) => slot.name === name),
  );
  const implied = { type: 'texture', dimension: '2d', default: 'white', attributes: [] } as const;
  return [...properties, ...others.map((name) => ({ ...implied, attributes: [], name, label: name }))];
}

export function takesPicture(slot: TextureProperty): boolean {
  return (PICTURE_TEXTURES.includes(slot.name) && slot.dimension === '2d') || suggestTexture(slot) === 'picture';
}

/** Many a shader keeps the `_MainTex` of Unity's template, and never reads it. */
export function isSampled(shader: CompiledShader, slot: string): boolean {
  return programsOf(shader).some(({ samplers }) => samplers.some(({ name }) => name === slot));
}

/** The slot whose texture gives way to a dropped picture. */
export function mainSlotOf(shader: CompiledShader): TextureProperty | undefined {
  const slots = slotsOf(shader).filter((slot) => takesPicture(slot) && isSampled(shader, slot.name));
  return slots.find(({ name }) => MAIN_TEXTURES.includes(name)) ?? slots[0];
}

/** Whether its first pass that shows is a layer, or has holes. A page starts such a shader's picture from nothing. */
export function fadesOrCuts(shader: CompiledShader, values: ShaderWork['values']): boolean {
  const lookUp = (name: string): unknown =>
    values[name] ?? shader.properties.find((property) => property.name === name)?.default;
  for (const { role, state, variants } of drawPasses(shader)) {
    const { isVisible, isLayer, isOpaque } = flattenState(resolveState(state, { lookUp }));
    if (role === 'base' && isVisible) return isLayer || (isOpaque && variants.some(({ program }) => program.discards));
  }
  return false;
}
