// The layout of Unity 2018 to 2020.1: one object, with each node as JSON inside a string, and a master node.
import type { SourceFile } from '../../source/source-file.ts';
import type { Graph, Saved } from '../model.ts';
import type { Fields } from './fields.ts';
import { className, connect, makeNode, parseJson } from './objects.ts';

export function readMasterLayout(file: SourceFile, root: Fields): Graph {
  const unpack = (owner: Fields, key: string): Saved[] =>
    owner.list(key).map((item) => {
      const fields = parseJson(file, item.text('JSONnodeData'), 0);
      const id = fields.text('m_GuidSerialized') || fields.get('m_Guid').text('m_GuidSerialized');
      return { file, id, type: className(item.get('typeInfo').text('fullName')), fields };
    });

  const nodes = unpack(root, 'm_SerializableNodes').map((saved) =>
    makeNode(saved, unpack(saved.fields, 'm_SerializableSlots')),
  );
  const edges = unpack(root, 'm_SerializableEdges').map(({ fields }) => fields);
  connect(nodes, edges, (end) => end.text('m_NodeGUIDSerialized'));

  const masters = nodes.filter(({ type }) => type.endsWith('MasterNode'));
  const active = masters.find(({ id }) => id === root.text('m_ActiveOutputNodeGuidSerialized')) ?? masters[0];
  return {
    file,
    fields: root,
    properties: unpack(root, 'm_SerializedProperties'),
    keywords: unpack(root, 'm_SerializedKeywords'),
    dropdowns: [],
    nodes,
    targets: active ? [[active]] : [],
  };
}
