import { Abort } from '../../source/log.ts';
import { unknownSetting } from '../messages.ts';
import type { Graph, GraphNode, Saved } from '../model.ts';
import type { Fields } from '../read/fields.ts';
import type { TextureType, ValueType } from '../values.ts';

/**
 * The HLSL of a node's only output, or of each output by its name. `$A` is the input named A, `$3` the input with that
 * id, and `$RGBA` another entry. An entry that names no output is a `float4` for the others to share.
 */
export type Formula = string | Record<string, string>;

/** What a node's formula may depend on. */
export interface Site {
  node: GraphNode;
  graph: Graph;
  /** The node's saved settings. */
  settings: Fields;
  has(input: string): boolean;
  typeOf(input: string): ValueType;
  /** The property or dropdown that the node stands for. */
  referent(kind: 'Property' | 'Dropdown'): Saved;
  /** The value of a property: a uniform, or a subgraph's parameter. */
  read(property: Saved): string;
  /** In a subgraph: whether the caller wired this property. */
  isGiven(property: Saved): boolean;
  /** In a subgraph: the entry that the caller picked. */
  choiceOf(dropdown: Saved): string | undefined;
  texture(type: TextureType, asset: Fields): string;
  sampler(filter: number, wrap: number): string;
}

export type Rule = Formula | ((site: Site) => Formula);

/** By the node's class, less `Node`. */
export type Rules = Record<string, Rule>;

/** The choice at the value of one of the node's enums. */
export function pick<T>({ node, settings }: Pick<Site, 'node' | 'settings'>, key: string, choices: readonly T[]): T {
  const value = key
    .split('.')
    .reduce((fields, name) => fields.get(name), settings)
    .number();
  if (choices[value] === undefined) throw new Abort(unknownSetting(node, key, value));
  return choices[value];
}

/** A rule that is one of several formulas, by an enum. */
export const by =
  (key: string, formulas: readonly Formula[]): Rule =>
  (site) =>
    pick(site, key, formulas);

/** Unity raises a node's version when it changes what the node does. */
export const versionOf = ({ settings }: Pick<Site, 'settings'>): number =>
  settings.number('m_SGVersion', settings.number('m_Version', settings.number('m_NodeVersion')));
