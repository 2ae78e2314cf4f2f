import { Abort } from '../compiler/source/log.ts';
import { attributeOf } from '../format/choices.ts';
import type { Property } from '../format/shader.ts';
import * as messages from './messages.ts';
import type { ProjectReader } from './reader.ts';
import type { Field } from './unity-yaml.ts';

/** What a `.mat` file says, with what it inherits if it is a variant. */
export class SavedMaterial {
  readonly #own: Field;
  readonly #lists: Record<Property['type'], Map<string, Field>>;

  constructor(reader: ProjectReader) {
    const lineage = lineageOf(reader, reader.path, new Set());
    const saved = (list: string): Map<string, Field> =>
      new Map(lineage.flatMap((ancestor) => ancestor.get('m_SavedProperties').get(list).dictionary));
    const [floats, ints, colors, textures] = ['m_Floats', 'm_Ints', 'm_Colors', 'm_TexEnvs'].map(saved);
    this.#own = lineage[lineage.length - 1];
    this.#lists = {
      float: floats,
      integer: new Map([...floats, ...ints]),
      color: colors,
      vector: colors,
      texture: textures,
    };
  }

  get shader(): Field {
    return this.#own.get('m_Shader');
  }

  /** One string until Unity 2021, then lists. "Invalid" means unknown to the shader when the file was saved. */
  get keywords(): string[] {
    return ['m_ShaderKeywords', 'm_ValidKeywords', 'm_InvalidKeywords']
      .map((key) => this.#own.get(key))
      .flatMap((field) => [field, ...field.items])
      .flatMap(({ text }) => text.match(/\S+/g) ?? []);
  }

  get queue(): number | undefined {
    const queue = Number.parseInt(this.#own.get('m_CustomRenderQueue').text, 10);
    return queue >= 0 ? queue : undefined;
  }

  get disabledPasses(): string[] {
    return this.#own.get('disabledShaderPasses').items.map(({ text }) => text);
  }

  /** Of every property that it has a value for. */
  get names(): string[] {
    return [...new Set(Object.values(this.#lists).flatMap((list) => [...list.keys()]))];
  }

  /** For a texture, its tiling and offset. */
  valueOf(property: Property): number | number[] | undefined {
    const { name, type } = property;
    const field = this.#fieldOf(property);
    if (!field) return undefined;
    if (type === 'float' || type === 'integer') return numberIn(field, name);
    if (type !== 'texture') return [...'rgba'].map((channel) => numberIn(field.get(channel), name));
    const pair = (key: string, absent: number): number[] =>
      [...'xy'].map((axis) => (field.get(key).exists ? numberIn(field.get(key).get(axis), name) : absent));
    return [...pair('m_Scale', 1), ...pair('m_Offset', 0)];
  }

  /** The GUID in a slot. */
  textureOf(property: Property): Field | undefined {
    const guid = this.#fieldOf(property)?.get('m_Texture').get('guid');
    return guid?.exists ? guid : undefined;
  }

  /** Unity upgrades a material whose shader has renamed a property. Ours list such names as `[FormerName]`. */
  #fieldOf(property: Property): Field | undefined {
    const names = [property.name, ...(attributeOf(property, 'FormerName')?.args ?? [])];
    return names.map((name) => this.#lists[property.type].get(name)).find(Boolean);
  }
}

/** A material variant's ancestors, then itself. */
function lineageOf(reader: ProjectReader, path: string, seen: Set<string>): Field[] {
  const file = reader.open(path);
  if (file.text.includes('\0')) throw new Abort(messages.binaryMaterial(file.span(0, 0)));
  const object = reader.object(file, 'Material');
  if (!object) throw new Abort(messages.notAMaterial(file.span(0, 0)));
  const parent = object.get('m_Parent').get('guid');
  if (!parent.exists) return [object];
  if (seen.has(path)) throw new Abort(messages.parentLoop(parent.span));
  return [...lineageOf(reader, reader.asset(parent.text, 'the parent material', parent.span), seen.add(path)), object];
}

function numberIn(field: Field, name: string): number {
  const value = Number(field.text || Number.NaN);
  if (Number.isNaN(value)) throw new Abort(messages.notANumber(field.span, name));
  // JSON has no infinity, and the largest float stands in well for it.
  return Math.max(-3.4e38, Math.min(value, 3.4e38));
}
