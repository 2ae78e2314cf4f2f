// What the two layouts share: JSON with located errors, nodes, ports and wires.
import { Abort } from '../../source/log.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { damaged } from '../messages.ts';
import type { GraphNode, Port, Saved } from '../model.ts';
import { Fields } from './fields.ts';

/** `start` is where `text` stands in the file. */
export function parseJson(file: SourceFile, text: string, start: number): Fields {
  try {
    return new Fields(JSON.parse(text));
  } catch (thrown) {
    const { message } = thrown as SyntaxError;
    const at = start + Number(/position (\d+)/.exec(message)?.[1] ?? 0);
    throw new Abort(damaged(file.span(at, at + 1), message.replace(/ in JSON at.*|, (\.\.\.)?".*/s, '')));
  }
}

export const className = (fullName: string): string => fullName.slice(fullName.lastIndexOf('.') + 1);

export function makeNode(saved: Saved, slots: Pick<Saved, 'type' | 'fields'>[]): GraphNode {
  const node: GraphNode = { ...saved, title: saved.fields.text('m_Name') || saved.type, inputs: [], outputs: [] };
  for (const { type, fields } of slots) {
    node[fields.flag('m_SlotType') ? 'outputs' : 'inputs'].push({
      node,
      id: fields.number('m_Id'),
      name: fields.text('m_ShaderOutputName').replace(/[^a-z\d]/gi, ''),
      label: fields.text('m_DisplayName'),
      kind: type.replace(/^Default|(Input)?Material\w*Slot$/g, ''),
      fields,
    });
  }
  // Unity renamed this port, and knows it by its id.
  const [first] = node.inputs;
  if (node.type === 'SplitNode' && first?.name === 'Input') first.name = 'In';
  return node;
}

/** Joins the ends of each edge. As in Unity, an edge to a port that a node no longer has is dropped. */
export function connect(nodes: GraphNode[], edges: Fields[], nodeId: (end: Fields) => string): void {
  const byId = new Map(nodes.map((node) => [node.id, node]));
  function portAt(end: Fields, side: 'inputs' | 'outputs'): Port | undefined {
    const node = byId.get(nodeId(end));
    if (node) return node[side].find(({ id }) => id === end.number('m_SlotId'));
    const { file } = nodes[0];
    const at = Math.max(0, file.text.indexOf(nodeId(end)));
    throw new Abort(damaged(file.span(at, at + nodeId(end).length), 'a wire ends at a node that is not in the file'));
  }
  for (const edge of nodes.length > 0 ? edges : []) {
    const input = portAt(edge.get('m_InputSlot'), 'inputs');
    const output = portAt(edge.get('m_OutputSlot'), 'outputs');
    if (input) input.source = output;
  }
}
