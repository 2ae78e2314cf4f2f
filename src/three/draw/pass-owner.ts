import type { ShaderMaterial, Side, Texture } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { MaterialModel } from '../../material/model.ts';

/** What a pass reads of its material. */
export interface PassOwner extends ShaderMaterial {
  readonly model: MaterialModel<Texture>;
  readonly time: number | undefined;
  readonly flipV: boolean | undefined;
  readonly rawAlpha: boolean;
  /** The `side` that was assigned in place of the shader's. */
  readonly chosenSide: Side | undefined;
}

export function colorSpaceOf({ model }: PassOwner): ColorSpace {
  return model.shader.colorSpace ?? 'gamma';
}
