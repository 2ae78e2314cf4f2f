import { SRGBColorSpace, type Texture, Color as ThreeColor } from 'three';
import type { Effect, ImageInput } from '../../effects/effect.ts';
import type { Color } from '../../runtime/color.ts';
import { type OptionSpec, type OptionSpecs, type OptionType, resolveOptions } from '../../runtime/options.ts';
import { dimensionOf } from '../textures/texture-info.ts';
import { isTexture } from '../values/uniform-value.ts';

/** An effect's options as three.js takes them: a map is a texture, and a colour may also be a `Color` or `0xrrggbb`. */
export type InThree<Options> = {
  [Name in keyof Options]: ImageInput extends Options[Name]
    ? Texture | null
    : Color extends Options[Name]
      ? Color | ThreeColor | number
      : Options[Name];
};

export interface Picture {
  /** The picture. `null` is white. */
  map: Texture | null;
}

export const TEXTURE: OptionType = {
  name: 'texture',
  expected: 'a 2D texture or null',
  accepts: (value) => value === null || (isTexture(value) && dimensionOf(value) === '2d'),
};

export function pick<Whole, Name extends keyof Whole>(whole: Whole, names: readonly Name[]): Pick<Whole, Name> {
  return Object.fromEntries(names.map((name) => [name, whole[name]])) as Pick<Whole, Name>;
}

/** The effect with textures for maps. With `names`, it has only those options. */
export function inThree<Options, Name extends keyof Options = keyof Options>(
  effect: Effect<Options>,
  names: readonly Name[] = Object.keys(effect.options) as Name[],
): Effect<InThree<Pick<Options, Name>>> {
  const specs: Record<string, OptionSpec<unknown>> = pick(effect.options, names);
  for (const [name, spec] of Object.entries(specs)) {
    if (spec.type?.name === 'map') specs[name] = { ...spec, type: TEXTURE };
  }
  return { ...effect, options: specs } as unknown as Effect<InThree<Pick<Options, Name>>>;
}

/** The effect with the option `map`, for a mesh to show. */
export function withPicture<Options>(effect: Effect<Options>): Effect<Options & Picture> {
  const options = { ...effect.options, map: { default: null, type: TEXTURE } };
  return { ...effect, options: options as OptionSpecs<Options & Picture> };
}

/** As `resolveOptions`, after turning three.js's colours into the gamma triples that effects take. */
export function resolveInThree<Options>(
  { name: owner, options: specs }: Effect<Options>,
  changes: Partial<Options> | undefined,
  current?: Options,
): Options {
  let converted = changes;
  for (const [name, value] of Object.entries<unknown>(changes ?? {})) {
    const isThrees = Number.isInteger(value) || (value as ThreeColor | null)?.isColor;
    if (!isThrees || specs[name as keyof Options]?.type?.name !== 'color') continue;
    const { r, g, b } = new ThreeColor(value as ThreeColor | number).getRGB(new ThreeColor(), SRGBColorSpace);
    converted = { ...converted, [name]: [r, g, b] } as Partial<Options>;
  }
  return resolveOptions(owner, specs, converted, current);
}
