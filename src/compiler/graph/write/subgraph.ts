import { Abort } from '../../source/log.ts';
import { staleOutput, unknownProperty } from '../messages.ts';
import { type Graph, type GraphNode, outputNodeOf, type Port, type Saved } from '../model.ts';
import { referenceOf } from '../reference-names.ts';
import { isTexture, savedGradient, savedNumbers, type ValueType } from '../values.ts';
import { Body } from './body.ts';
import { block, type Line } from './line.ts';
import { fixedType } from './port-types.ts';
import type { Program, SubgraphFunction } from './program.ts';
import { propertyType } from './properties.ts';
import type { Step } from './step.ts';

/** The input of the subgraph's Output node that an output of its caller stands for. */
export function innerOutput(subgraph: Graph, port: Port): Port {
  const inputs = outputNodeOf(subgraph)?.inputs ?? [];
  const inner = inputs.find(({ id }) => id === port.id) ?? inputs.find(({ label }) => label === port.label);
  if (!inner) throw new Abort(staleOutput(port, subgraph.file.path));
  return inner;
}

/** The caller's input for a property, which it lacks if the property is newer than the caller's file. */
function inputFor({ fields, inputs }: GraphNode, property: Saved): Port | undefined {
  const guid = property.fields.get('m_Guid').text('m_GuidSerialized');
  const at = fields.list('m_PropertyGuids').findIndex((each) => each.text() === guid);
  const id = fields.list('m_PropertyIds')[at]?.number();
  return inputs.find((port) => (id === undefined ? port.label === property.fields.text('m_Name') : port.id === id));
}

export function typeOfProperty(property: Saved): ValueType {
  const type = propertyType(property);
  if (!type) throw new Abort(unknownProperty(property));
  return type;
}

function defaultOf({ blackboard }: Program, { fields }: Saved, type: ValueType): string {
  const value = fields.get('m_Value');
  if (isTexture(type)) return blackboard.texture(type, value.guid, fields.number('m_DefaultType'));
  if (type === 'UnitySamplerState') return blackboard.sampler(0, 0);
  return type === 'Gradient' ? savedGradient(value) : savedNumbers(value, type);
}

/** A subgraph is written once for each way of using it, with only what that way needs. */
function writeFunction(program: Program, node: GraphNode, subgraph: Graph, outputs: Port[]): SubgraphFunction {
  const given = subgraph.properties.filter(
    (property) => property.fields.flag('m_UseCustomSlotLabel') && inputFor(node, property)?.source,
  );
  const entries = node.fields.list('m_DropdownSelectedEntries').map((entry) => entry.text());
  const choices = new Map(node.fields.list('m_Dropdowns').map((dropdown, at) => [dropdown.text(), entries[at]]));
  const key = JSON.stringify([
    subgraph.file.path,
    outputs.map(({ id }) => id),
    given.map(({ id }) => id),
    [...choices],
  ]);

  return program.subgraphFunction(key, node, subgraph, () => {
    const parameters = new Map<Saved, string>();
    const body: Body = new Body(program, subgraph, {
      read(property) {
        if (!parameters.has(property)) parameters.set(property, body.names.claim(property.fields.text('m_Name')));
        return parameters.get(property) as string;
      },
      isGiven: (property) => given.includes(property),
      choiceOf: (dropdown) => choices.get(referenceOf(dropdown)),
    });
    const results = outputs.map((port): [Port, string] => [port, body.names.claim(port.label)]);
    const lines = body.write(results);
    const signature = [
      'GraphPoint IN',
      ...Array.from(parameters, ([property, name]) => `${typeOfProperty(property)} ${name}`),
      ...results.map(([port, name]) => `out ${fixedType(port)} ${name}`),
    ];
    const stem = subgraph.file.path.replace(/.*\/|\.\w+$/g, '').replace(/\W/g, '');
    const define = (name: string): Line[] => block(`void ${name}(${signature.join(', ')})`, lines);
    return { name: program.define(`Subgraph_${stem}`, key, define), parameters: [...parameters.keys()] };
  });
}

export function planSubgraph(program: Program, node: GraphNode, used: Port[]): Step {
  const subgraph = program.assets.subgraph(node);
  const outputs = used.map((port) => innerOutput(subgraph, port));
  const { name, parameters } = writeFunction(program, node, subgraph, outputs);
  const inputs = parameters.map((property) => inputFor(node, property));
  return {
    reads: inputs.flatMap((input) => (input ? [[input]] : [])),
    write(code) {
      const args = parameters.map((property, at) => {
        const type = typeOfProperty(property);
        return inputs[at] ? code.input(inputs[at], type) : defaultOf(program, property, type);
      });
      const results = new Map(used.map((port) => [port, code.name(node.outputs.length > 1 ? port.label : undefined)]));
      for (const [port, local] of results) code.emit(`${code.typeOf(port)} ${local};`);
      code.emit(`${name}(${['IN', ...args, ...results.values()].join(', ')});`);
      return results;
    },
  };
}
