import { type DistortOptions, distortEffect } from '../../effects/distort/distort.ts';
import { type LitOptions, litEffect } from '../../effects/lit/lit.ts';
import { type RipplesOptions, ripplesEffect } from '../../effects/ripples/ripples.ts';
import { type SpriteOptions, spriteEffect } from '../../effects/sprite/sprite.ts';
import { type WavesOptions, wavesEffect } from '../../effects/waves/waves.ts';
import { EffectMaterial } from './effect-material.ts';
import { type InThree, inThree, type Picture, withPicture } from './options.ts';

const LIT = ['specular', 'shininess', 'relief', 'bumpiness', 'normalMap'] as const;
const RIPPLES = ['refraction', 'highlights', 'caustics'] as const;

/** The surface's options from `lit`. The lights are the scene's. */
export type LitMaterialOptions = InThree<Pick<LitOptions, (typeof LIT)[number]>> & Picture;
/** The options of `sprite`, and the sheet. */
export type SpriteSheetMaterialOptions = SpriteOptions & Picture;
/** The options of `waves`, and the picture. */
export type WavesMaterialOptions = WavesOptions & Picture;
/** The options of `distort`, with a texture for the map. */
export type DistortMaterialOptions = InThree<DistortOptions>;
/** How the ripples look. How they move is set on the `RippleSurface`. */
export type RipplesMaterialOptions = Pick<RipplesOptions, (typeof RIPPLES)[number]> & Picture;

/** A picture with bumps and highlights, under the scene's lights. */
export class LitMaterial extends EffectMaterial<LitMaterialOptions> {
  constructor(options: Partial<LitMaterialOptions> = {}) {
    super(withPicture(inThree(litEffect, LIT)), options);
  }
}

/** Plays the sprite sheet in `map`. */
export class SpriteSheetMaterial extends EffectMaterial<SpriteSheetMaterialOptions> {
  constructor(options: Partial<SpriteSheetMaterialOptions> = {}) {
    super(withPicture(spriteEffect), options);
  }
}

/** A picture under sine waves and rings. */
export class WavesMaterial extends EffectMaterial<WavesMaterialOptions> {
  constructor(options: Partial<WavesMaterialOptions> = {}) {
    super(withPicture(wavesEffect), options);
  }
}

/** Refracts what is behind the mesh, as heat haze or flowing glass. */
export class DistortMaterial extends EffectMaterial<DistortMaterialOptions> {
  constructor(options: Partial<DistortMaterialOptions> = {}) {
    super(inThree(distortEffect), options);
  }
}

/** A picture seen through the water of the mesh's `RippleSurface`. */
export class RipplesMaterial extends EffectMaterial<RipplesMaterialOptions> {
  constructor(options: Partial<RipplesMaterialOptions> = {}) {
    super(withPicture(inThree(ripplesEffect, RIPPLES)), options);
  }
}
