// The inputs of a graph's blocks, or of its master node.
import { type Graph, type GraphNode, outputNodeOf, type Port } from '../model.ts';
import { isVector, TYPES } from '../values.ts';
import { isIdentifier } from './line.ts';

/** The master nodes' ports, by the names of the blocks that took their place. */
const MASTER_PORTS = new Map(
  Object.entries({
    Albedo: 'BaseColor',
    Color: 'BaseColor',
    Normal: 'NormalTS',
    SpecularColor: 'Specular',
    AmbientOcclusion: 'Occlusion',
    Position: 'VertexPosition',
  }),
);

/** `BaseColor`, `VertexPosition`, or `custom_Foam` for a custom interpolator. */
export function blockName({ fields }: GraphNode): string | undefined {
  const [stage, name, width] = fields.text('m_SerializedDescriptor').split(/[.#]/);
  if (width) return isIdentifier(name) ? `custom_${name}` : undefined;
  return stage === 'VertexDescription' ? `Vertex${name}` : name;
}

function masterPort(port: Port): [string, Port] {
  const isSprite = port.name === 'Color' && TYPES.get(port.kind) === 'float4';
  return [isSprite ? 'SpriteColor' : (MASTER_PORTS.get(port.name) ?? port.name), port];
}

/** By block name. A subgraph is shown as Unity previews it, with its first output as the colour. */
export function blocksOf(graph: Graph): Map<string, Port> {
  const outputs = outputNodeOf(graph)?.inputs;
  if (outputs) {
    const shown = outputs.find(({ kind }) => isVector(TYPES.get(kind) ?? 'Gradient'));
    return new Map(shown?.source ? [['BaseColor', { ...shown, kind: 'Vector3' }]] : []);
  }
  const master = graph.nodes.find((node) => node === graph.targets[0]?.[0]);
  if (master) return new Map(master.inputs.map(masterPort));
  return new Map(
    graph.nodes.flatMap((node): [string, Port][] => {
      const name = blockName(node);
      return name && node.inputs[0] ? [[name, node.inputs[0]]] : [];
    }),
  );
}
