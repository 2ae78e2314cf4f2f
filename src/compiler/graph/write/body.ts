import { Abort } from '../../source/log.ts';
import { missingPort, missingReference, unknownNode, wrongType } from '../messages.ts';
import type { Graph, GraphNode, Port, Saved } from '../model.ts';
import { bindingOf } from '../nodes/geometry.ts';
import { kindOf, RULES } from '../nodes/index.ts';
import type { Site } from '../nodes/rule.ts';
import { convert, isTexture, savedGradient, savedNumbers, type ValueType } from '../values.ts';
import { planCustomFunction } from './custom-function.ts';
import { planFormula } from './formula.ts';
import { planKeyword } from './keywords.ts';
import { type Line, Names } from './line.ts';
import { sourcesFirst } from './order.ts';
import { fixedType, portTypes } from './port-types.ts';
import type { Program } from './program.ts';
import type { Step } from './step.ts';
import { innerOutput, planSubgraph } from './subgraph.ts';

/** How a graph is called: by a material, or by a Sub Graph node. */
export type Caller = Pick<Site, 'read' | 'isGiven' | 'choiceOf'>;

/** A node that some result depends on. */
interface Use {
  outputs: Set<Port>;
  /** The `#if` conditions that all its readers share. Outside them it is left out, with any texture that it reads. */
  conditions: string[];
}

/** Writes the statements of one function: the nodes that feed some inputs, in order. */
export class Body {
  readonly names: Names;
  readonly #program: Program;
  readonly #graph: Graph;
  readonly #caller: Caller;
  readonly #saved: Map<string, Saved>;
  readonly #types = new Map<Port, ValueType>();
  readonly #uses = new Map<GraphNode, Use>();
  readonly #values = new Map<Port, string>();

  constructor(program: Program, graph: Graph, caller: Caller) {
    this.names = new Names(program.blackboard.names);
    this.#program = program;
    this.#graph = graph;
    this.#caller = caller;
    this.#saved = new Map([...graph.properties, ...graph.keywords, ...graph.dropdowns].map((each) => [each.id, each]));
  }

  /** Assigns what arrives at each input to a place, such as `surface.Alpha`. */
  write(results: [input: Port, place: string][]): Line[] {
    const nodes = sourcesFirst(results.map(([input]) => input));
    for (const node of nodes) this.#resolveTypes(node);
    for (const [input] of results) this.#use(input, []);
    const steps = nodes.toReversed().flatMap((node) => this.#plan(node) ?? []);

    const lines: Line[] = [];
    let open = '';
    const enter = (condition: string): void => {
      if (condition !== open) lines.push(...(open ? ['#endif'] : []), ...(condition ? [`#if ${condition}`] : []));
      open = condition;
    };
    for (const { node, step, conditions } of steps.reverse()) {
      const title = kindOf(node) === 'Property' ? node.outputs[0].label : node.title.replace('(Custom Function)', '');
      const values = step.write({
        emit(text) {
          enter(conditions.join(' && '));
          lines.push({ text, node });
        },
        name: (port) => this.names.claim(`${title} ${port ?? ''}`),
        input: (port, type = this.#typeOf(port)) => this.#input(port, type),
        typeOf: (port) => this.#typeOf(port),
      });
      for (const [port, value] of values) this.#values.set(port, value);
    }
    enter('');
    const assign = ([input, place]: [Port, string]): Line => ({
      text: `${place} = ${this.#input(input, fixedType(input))};`,
      node: input.node,
    });
    return [...lines, ...results.map(assign)];
  }

  #typeOf(port: Port): ValueType {
    // A Sub Graph node's saved outputs may be older than the subgraph.
    const isCall = kindOf(port.node) === 'SubGraph' && port.node.outputs.includes(port);
    return (
      this.#types.get(port) ?? fixedType(isCall ? innerOutput(this.#program.assets.subgraph(port.node), port) : port)
    );
  }

  #resolveTypes(node: GraphNode): void {
    this.#program.count(node);
    const kind = kindOf(node);
    if (kind === 'SubGraph') return;
    const isKnown = RULES.has(kind) || kind === 'Keyword' || kind === 'CustomFunction';
    if (!isKnown && !this.#program.assets.classOf(node)) throw new Abort(unknownNode(node));
    for (const [port, type] of portTypes(node, ({ source }) => source && this.#typeOf(source)))
      this.#types.set(port, type);
  }

  #use({ source }: Port, conditions: string[]): void {
    if (!source) return;
    const use = this.#uses.get(source.node) ?? { outputs: new Set(), conditions };
    use.outputs.add(source);
    use.conditions = use.conditions.filter((condition) => conditions.includes(condition));
    this.#uses.set(source.node, use);
  }

  /** Its readers have all been planned, so it is known what they want of it. */
  #plan(node: GraphNode): { node: GraphNode; step: Step; conditions: string[] } | undefined {
    const use = this.#uses.get(node);
    if (!use) return undefined;
    const { conditions } = use;
    const used = node.outputs.filter((port) => use.outputs.has(port));
    const step = this.#stepOf(node, used);
    for (const [input, condition] of step.reads) {
      this.#use(input, condition && !conditions.includes(condition) ? [...conditions, condition] : conditions);
    }
    return { node, step, conditions };
  }

  #stepOf(node: GraphNode, used: Port[]): Step {
    const kind = kindOf(node);
    if (kind === 'SubGraph') return planSubgraph(this.#program, node, used);
    if (kind === 'Keyword') return planKeyword(node, this.#referent(node, 'Keyword'));
    const rule = RULES.get(kind);
    if (rule === undefined) return planCustomFunction(this.#program, node, this.#graph);
    return planFormula(node, used, typeof rule === 'function' ? rule(this.#site(node)) : rule);
  }

  #referent(node: GraphNode, kind: string): Saved {
    const saved = this.#saved.get(
      node.fields.get(`m_${kind}`).text('m_Id') || node.fields.text(`m_${kind}GuidSerialized`),
    );
    if (!saved) throw new Abort(missingReference(node, kind.toLowerCase()));
    return saved;
  }

  #site(node: GraphNode): Site {
    const { blackboard } = this.#program;
    const find = (name: string): Port | undefined => node.inputs.find((port) => port.name === name);
    return {
      ...this.#caller,
      node,
      graph: this.#graph,
      settings: node.fields,
      has: (name) => find(name) !== undefined,
      typeOf: (name) => {
        const port = find(name);
        if (!port) throw new Abort(missingPort(node, name));
        return this.#typeOf(port);
      },
      referent: (kind) => this.#referent(node, kind),
      texture: (type, asset) => blackboard.texture(type, asset.guid, 0),
      sampler: (filter, wrap) => blackboard.sampler(filter, wrap),
    };
  }

  #input(port: Port, type: ValueType): string {
    const { source } = port;
    const from = this.#typeOf(source ?? port);
    const value = convert(source ? (this.#values.get(source) as string) : this.#unwired(port, from), from, type);
    if (value === undefined) throw new Abort(wrongType(port, from, type));
    return value;
  }

  #unwired(port: Port, type: ValueType): string {
    const { blackboard } = this.#program;
    const { fields, kind } = port;
    if (type === 'UnitySamplerState') return blackboard.sampler(0, 0);
    if (type === 'Gradient') return savedGradient(fields.get('m_Value'));
    if (isTexture(type)) {
      const guid = ['m_Texture', 'm_TextureArray', 'm_Cubemap'].map((key) => fields.get(key).guid).find(Boolean);
      return blackboard.texture(type, guid, fields.number('m_DefaultType'));
    }
    const numbers = savedNumbers(fields.get('m_Value'), type);
    if (kind.startsWith('ColorRGB') && !fields.flag('m_ColorMode')) return `Graph_FromSrgb(${numbers})`;
    return bindingOf(port, this.#graph) ?? numbers;
  }
}
