// The layout since Unity 2020.2: a row of JSON objects that name one another by id, with blocks and targets.
import { Abort } from '../../source/log.ts';
import type { SourceFile } from '../../source/source-file.ts';
import { damaged } from '../messages.ts';
import type { Graph, GraphNode, Saved } from '../model.ts';
import type { Fields } from './fields.ts';
import { className, connect, makeNode } from './objects.ts';

export function readBlockLayout(file: SourceFile, root: Fields, objects: Fields[]): Graph {
  const byId = new Map(objects.map((fields) => [fields.text('m_ObjectId'), fields]));
  function follow(reference: Fields): Saved {
    const id = reference.text('m_Id');
    const fields = byId.get(id);
    if (fields) return { file, id, type: className(fields.text('m_Type')), fields };
    const at = Math.max(0, file.text.indexOf(id));
    throw new Abort(damaged(file.span(at, at + id.length), `it names an object, ${id}, that is not in the file`));
  }
  const followAll = (owner: Fields, key: string): Saved[] =>
    owner
      .list(key)
      .filter((reference) => reference.text('m_Id'))
      .map(follow);

  const nodes = followAll(root, 'm_Nodes').map((saved) => makeNode(saved, followAll(saved.fields, 'm_Slots')));
  connect(nodes, root.list('m_Edges'), (end) => end.get('m_Node').text('m_Id'));
  connectVariables(nodes);
  return {
    file,
    fields: root,
    properties: followAll(root, 'm_Properties'),
    keywords: followAll(root, 'm_Keywords'),
    dropdowns: followAll(root, 'm_Dropdowns'),
    nodes,
    targets: followAll(root, 'm_ActiveTargets').map((target) => {
      const subTarget = target.fields.get('m_ActiveSubTarget');
      return [...(subTarget.text('m_Id') ? [follow(subTarget)] : []), target, ...followAll(target.fields, 'm_Datas')];
    }),
  };
}

/** Tuanjie, Unity's edition for China, has named wires: one node sets a variable, and others get it. */
function connectVariables(nodes: GraphNode[]): void {
  const setters = nodes.filter(({ type }) => type === 'LocalVariableRegisterNode');
  const inputs = new Map(setters.map(({ fields, inputs }) => [fields.text('m_Variable'), inputs[0]]));
  for (const node of nodes.filter(({ type }) => type === 'GetLocalVariableNode')) {
    const input = inputs.get(node.fields.text('m_Variable'));
    if (input) node.inputs = [{ ...input, node }];
  }
}
