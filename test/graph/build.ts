// Writes graphs as Unity saves them, in either layout.
import { compile, formatDiagnostic } from '../../src/compiler/index.ts';

const NAMESPACE = 'UnityEditor.ShaderGraph';

let count = 0;
const newId = () => (++count).toString(16).padStart(32, '0');

export const lanes = ([x = 0, y = 0, z = 0, w = 0]) => ({ x, y, z, w });
export const rgba = ([r, g, b, a = 1]) => ({ r, g, b, a });
const saved = (value) => (Array.isArray(value) ? lanes(value) : value);
export const kindOf = (value) => (typeof value === 'boolean' ? 'Boolean' : `Vector${[value].flat().length}`);

/** A port's key is `Name:Kind`, and without a kind it is dynamic. */
function slot(key, id, isOutput, fields) {
  const [name, kind = 'DynamicVector'] = key.split(':');
  const names = { m_DisplayName: name, m_ShaderOutputName: name };
  return { type: `${kind}MaterialSlot`, fields: { m_Id: id, m_SlotType: Number(isOutput), ...names, ...fields } };
}

/** What an unwired port saves besides its value. */
export const unwired = (fields = {}) => ({ unwired: fields });

/**
 * An input is a value, `unwired`, or an output of another node. The result has each output by name, and stands for the
 * first itself. Ports are numbered in order, inputs first, from `firstId`.
 */
export function node(type, inputs = {}, outputs = ['Out'], { firstId = 0, ...fields } = {}) {
  const given = Object.entries(inputs);
  const made = {
    id: newId(),
    type: `${type}Node`,
    fields: { m_Name: type, ...fields },
    slots: [
      ...given.map(([key, value], at) =>
        slot(key, firstId + at, false, value.from ? {} : (value.unwired ?? { m_Value: saved(value) })),
      ),
      ...outputs.map((key, at) => slot(key, firstId + given.length + at, true)),
    ],
    wires: given.flatMap(([, value], at) => (value.from ? { to: firstId + at, ...value } : [])),
  };
  const ends = outputs.map((key, at) => [key.split(':')[0], { from: made, port: firstId + given.length + at }]);
  return { from: made, port: ends[0]?.[1].port, ...Object.fromEntries(ends) };
}

function fromBlackboard(role, entry, inputs, output, fields = {}) {
  const reference = { [`m_${role}`]: { m_Id: entry.id }, [`m_${role}GuidSerialized`]: entry.id };
  const result = node(role, inputs, [output], { ...reference, ...fields });
  result.from[role] = entry;
  return result;
}

export function property(name, value, kind = kindOf(value), fields = {}) {
  const id = newId();
  const settings = {
    m_Name: name,
    m_DefaultReferenceName: '',
    m_OverrideReferenceName: name,
    m_Guid: { m_GuidSerialized: id },
  };
  const entry = { id, type: `${kind}ShaderProperty`, fields: { ...settings, m_Value: saved(value), ...fields } };
  return fromBlackboard('Property', entry, {}, `Out:${kind === 'Color' ? 'Vector4' : kind}`);
}

/** With inputs named `On` and `Off` it is a boolean, and otherwise an enum. */
export function keyword(name, inputs, value = 0) {
  const id = newId();
  const fields = {
    m_Name: name,
    m_OverrideReferenceName: name,
    m_Guid: { m_GuidSerialized: id },
    m_GeneratePropertyBlock: true,
    m_KeywordType: Number(!('On' in inputs)),
    m_Entries: Object.keys(inputs).map((referenceName, at) => ({ id: at + 1, referenceName })),
    m_Value: value,
  };
  return fromBlackboard('Keyword', { id, type: 'ShaderKeyword', fields }, inputs, 'Out', { firstId: 1 });
}

export function customFunction(name, inputs, outputs, { body = undefined, guid = undefined }) {
  const source = body ? { m_SourceType: 1, m_FunctionBody: body } : { m_SourceType: 0, m_FunctionSource: guid };
  return node('CustomFunction', inputs, outputs, { m_SGVersion: 1, m_FunctionName: name, ...source });
}

/** Its outputs' ids do not match the subgraph's, so they are found by name. */
export function subgraphNode(name, guid, inputs, outputs) {
  const m_SerializedSubGraph = JSON.stringify({ subGraph: { fileID: 11400000, guid, type: 3 } });
  return node('SubGraph', inputs, outputs, { firstId: 100, m_Name: name, m_SerializedSubGraph });
}

function collect(ends) {
  const nodes = new Set(ends.map(({ from }) => from));
  for (const each of nodes) for (const { from } of each.wires) nodes.add(from);
  const entries = (role) => [...nodes].flatMap((each) => each[role] ?? []);
  const edges = (end) =>
    [...nodes].flatMap((each) =>
      each.wires.map(({ from, port, to }) => ({ m_OutputSlot: end(from.id, port), m_InputSlot: end(each.id, to) })),
    );
  return { nodes: [...nodes], properties: entries('Property'), keywords: entries('Keyword'), edges };
}

function blockLayout(ends, targets) {
  const { nodes, properties, keywords, edges } = collect(ends);
  const objects = [];
  const add = ({ id = newId(), type, fields, slots }) => {
    objects.push({ m_Type: `${NAMESPACE}.${type}`, m_ObjectId: id, ...fields, m_Slots: slots?.map(add) });
    return { m_Id: id };
  };
  const root = {
    m_Type: `${NAMESPACE}.GraphData`,
    m_ObjectId: newId(),
    m_CategoryData: [],
    m_Properties: properties.map(add),
    m_Keywords: keywords.map(add),
    m_Nodes: nodes.map(add),
    m_Edges: edges((m_Id, m_SlotId) => ({ m_Node: { m_Id }, m_SlotId })),
    m_ActiveTargets: targets.map(({ target, options }) =>
      add({ type: 'Target', fields: { m_ActiveSubTarget: add({ type: `${target}SubTarget`, fields: options }) } }),
    ),
  };
  return [root, ...objects].map((object) => JSON.stringify(object, null, 4)).join('\n\n');
}

function masterLayout(ends) {
  const { nodes, properties, keywords, edges } = collect(ends);
  const pack = ({ id, type, fields, slots }) => ({
    typeInfo: { fullName: `${NAMESPACE}.${type}` },
    JSONnodeData: JSON.stringify({ m_GuidSerialized: id, ...fields, m_SerializableSlots: slots?.map(pack) }, null, 4),
  });
  const root = {
    m_SerializedProperties: properties.map(pack),
    m_SerializedKeywords: keywords.map(pack),
    m_SerializableNodes: nodes.map(pack),
    m_SerializableEdges: edges((m_NodeGUIDSerialized, m_SlotId) => ({ m_NodeGUIDSerialized, m_SlotId })).map((fields) =>
      pack({ type: 'Edge', fields }),
    ),
  };
  return JSON.stringify(root, null, 4);
}

const VECTOR_BLOCKS = /^(BaseColor|Emission|Specular|Normal|Vertex|Albedo|Color|Position)/;
const withKind = (name) => `${name}:Vector${/#(\d)/.exec(name)?.[1] ?? (VECTOR_BLOCKS.test(name) ? 3 : 1)}`;

/** `blocks` are by name: `BaseColor`, `VertexPosition`, or `Foam#2` for a custom interpolator. */
export function graph(blocks, target = 'UniversalUnlit', options = {}) {
  const ends = Object.entries(blocks).map(([name, value]) => {
    const stage = /^Vertex|#/.test(name) ? 'Vertex' : 'Surface';
    const m_SerializedDescriptor = `${stage}Description.${name.replace(/^Vertex/, '')}`;
    return node('Block', { [withKind(name)]: value }, [], { m_SerializedDescriptor });
  });
  return blockLayout(ends, [{ target, options }]);
}

export function masterGraph(inputs, master = 'Unlit', options = {}) {
  const ports = Object.entries(inputs).map(([name, value]) => [withKind(name), value]);
  return masterLayout([node(`${master}Master`, Object.fromEntries(ports), [], options)]);
}

export const subgraph = (outputs) => blockLayout([node('SubGraphOutput', outputs, [])], []);
export const masterSubgraph = (outputs) => masterLayout([node('SubGraphOutput', outputs, [])]);

/** `files` are by name, and each is found by the GUID that `guids` gives it. */
export function compileGraph(text, { files = {}, guids = {}, ...options } = {}) {
  return compile(text, {
    file: '/Water.shadergraph',
    variants: 'first',
    findAsset: (guid, name) => `/${guids[guid] ?? name}`,
    readFile: (path) => files[path.slice(1)],
    ...options,
  });
}

export function shaderOf(text, options = {}) {
  const { shader, diagnostics } = compileGraph(text, options);
  if (!shader) throw new Error(diagnostics.map((each) => formatDiagnostic(each)).join('\n'));
  return shader;
}
