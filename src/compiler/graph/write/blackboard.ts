import type { Log } from '../../source/log.ts';
import type { Graph, Saved } from '../model.ts';
import { referenceOf } from '../reference-names.ts';
import type { TextureType, ValueType } from '../values.ts';
import { keywordPragma, keywordProperty } from './keywords.ts';
import * as properties from './properties.ts';

const FILTERS = ['Linear', 'Point', 'Trilinear'];
const WRAPS = ['Repeat', 'Clamp', 'Mirror', 'MirrorOnce'];

/** What all the passes of a graph share: its properties and keywords, and the textures and samplers of its nodes. */
export class Blackboard {
  /** No local may hide one of these. */
  readonly names: ReadonlySet<string>;
  readonly #graph: Graph;
  readonly #log: Log;
  readonly #properties: Saved[];
  readonly #keywords = new Map<string, Saved>();
  readonly #textures = new Map<string, properties.TextureSlot>();
  readonly #samplers = new Set<string>();
  readonly #read = new Set<Saved>();

  constructor(graph: Graph, log: Log) {
    // Older editors let two properties share a reference name.
    const byName = new Map(graph.properties.map((property) => [referenceOf(property), property]));
    this.names = new Set(byName.keys());
    this.#graph = graph;
    this.#log = log;
    this.#properties = [...byName.values()];
    this.addKeywords(graph);
    // A Custom Function may name a sampler that no node reads.
    for (const property of graph.properties) {
      if (properties.propertyType(property) === 'UnitySamplerState') this.read(property, 'UnitySamplerState');
    }
  }

  /** A subgraph's keywords are the whole shader's. */
  addKeywords({ keywords }: Graph): void {
    for (const keyword of keywords) {
      if (!this.#keywords.has(referenceOf(keyword))) this.#keywords.set(referenceOf(keyword), keyword);
    }
  }

  read(property: Saved, type: ValueType): string {
    if (!this.#read.has(property)) properties.warnIfUnexposed(property, type, this.#log);
    this.#read.add(property);
    if (type !== 'UnitySamplerState') return properties.propertyValue(property, type);
    const state = property.fields.get('m_Value');
    return this.sampler(state.number('m_filter'), state.number('m_wrap'));
  }

  texture(type: TextureType, guid: string | undefined, defaultType: number): string {
    const key = [type, guid, defaultType].join();
    const slot = this.#textures.get(key) ?? {
      name: `_GraphTexture${this.#textures.size + 1}`,
      type,
      guid,
      defaultType,
    };
    this.#textures.set(key, slot);
    return properties.textureValue(slot);
  }

  sampler(filter: number, wrap: number): string {
    const name = `SamplerState_${FILTERS[filter] ?? FILTERS[0]}_${WRAPS[wrap] ?? WRAPS[0]}`;
    this.#samplers.add(name);
    return `UnityBuildSamplerStateStruct(${name})`;
  }

  get shaderLab(): string[] {
    const held = (slot: properties.TextureSlot): string =>
      `[HideInInspector] [NonModifiableTextureData] ${properties.textureProperty(slot, 'Texture')}`;
    return [
      ...this.#properties.flatMap(properties.shaderLabProperty),
      ...this.#graph.keywords.flatMap(keywordProperty),
      ...[...this.#textures.values()].map(held),
    ];
  }

  get pragmas(): string[] {
    return [...this.#keywords.values()].flatMap(keywordPragma);
  }

  get declarations(): string[] {
    return [
      ...this.#properties.flatMap(properties.propertyDeclaration),
      ...[...this.#textures.values()].map(properties.textureDeclaration),
      ...[...this.#samplers].map((name) => `SamplerState ${name};`),
    ];
  }
}
