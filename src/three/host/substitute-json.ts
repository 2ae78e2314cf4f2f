import { type JSONMeta, type MaterialJSON, MeshBasicMaterial, SRGBColorSpace } from 'three';
import type { NumericValue } from '../../material/numeric-value.ts';
import { PackedUniform } from '../../material/packed-uniform.ts';
import type { PassOwner } from '../draw/pass-owner.ts';
import { isTexture } from '../values/uniform-value.ts';

const MAIN_COLORS = ['_Color', '_BaseColor'];
const MAIN_TEXTURES = ['_MainTex', '_BaseMap'];

const warned = /* @__PURE__ */ new WeakSet<PassOwner>();

/** The JSON of a `MeshBasicMaterial` with this material's id, main colour and main texture. */
export function substituteJson(material: PassOwner, meta: JSONMeta | undefined): MaterialJSON {
  const { model, name, uuid, side, visible, transparent, userData } = material;
  if (!warned.has(material)) {
    console.warn(
      `ripplelab: toJSON cannot store ${name}, and writes a MeshBasicMaterial of that name in its place. Assign the material again after loading`,
    );
    warned.add(material);
  }
  const map = MAIN_TEXTURES.map((each) => model.lookUp(each)).find(isTexture) ?? null;
  const color = MAIN_COLORS.map((each) => model.lookUp(each)).find((value) => typeof value !== 'undefined');
  const [r, g, b, opacity] = new PackedUniform({ rows: 4 }).pack((color as NumericValue | undefined) ?? [1, 1, 1, 1]);
  const substitute = new MeshBasicMaterial({ name, side, visible, transparent, userData, map, opacity: opacity || 1 });
  substitute.color.setRGB(r, g, b, SRGBColorSpace);
  return Object.assign(substitute, { uuid }).toJSON(meta);
}
