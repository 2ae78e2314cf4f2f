import type { DiagnosticCode } from '../source/codes.ts';
import { LIMITS } from '../source/limits.ts';
import { error, type Problem, warning } from '../source/log.ts';
import type { SourceFile, Span } from '../source/source-file.ts';
import type { GraphNode, Port, Saved } from './model.ts';

/** Where an object's id is defined, in either layout. */
export function spanOf({ file, id }: Saved): Span {
  const definitions = [`"m_ObjectId": "${id}`, `m_GuidSerialized\\": \\"${id}`, id];
  const text = definitions.find((definition) => file.text.includes(definition)) ?? '';
  const end = file.text.indexOf(text) + text.length;
  return file.span(end - id.length, end);
}

function named(at: GraphNode | Port): string {
  if (!('node' in at)) return `node "${at.title}"`;
  return `${named(at.node)}, port "${at.label || at.name || at.id}"`;
}

function fault(at: GraphNode | Port, code: DiagnosticCode, message: string): Problem {
  return error(spanOf('node' in at ? at.node : at), code, `${named(at)}: ${message}`);
}

export const damaged = (span: Span, cause: string): Problem =>
  error(span, 'damaged-graph', `this graph is damaged: ${cause}`);

export const notAGraph = (file: SourceFile): Problem =>
  error(file.span(0, 1), 'damaged-graph', 'this file holds no Shader Graph');

export const tooLong = (span: Span): Problem =>
  error(span, 'limit', `the graph is longer than the limit of ${LIMITS.graphLength} characters`);

export const tooMuchCode = (node: GraphNode): Problem =>
  fault(node, 'limit', `with its subgraphs, the graph passes the limit of ${LIMITS.graphNodes} nodes here`);

export const subgraphsTooDeep = (node: GraphNode): Problem =>
  fault(node, 'limit', `subgraphs nest past the limit of ${LIMITS.includeDepth}`);

export const cycle = (port: Port, titles: string[]): Problem =>
  fault(port, 'graph-cycle', `its wires form a cycle: ${titles.join(' → ')}`);

export const subgraphCycle = (node: GraphNode, paths: string[]): Problem =>
  fault(node, 'graph-cycle', `subgraphs form a cycle: ${paths.join(' → ')}`);

export const unknownNode = (node: GraphNode): Problem =>
  fault(node, 'unsupported', `\`${node.type}\` is not in Shader Graph's standard library, or has no WebGL2 form`);

export const unknownPort = (port: Port): Problem =>
  fault(port, 'unsupported', `this port, of the kind \`${port.kind}\`, is not supported`);

export const missingPort = (node: GraphNode, name: string): Problem =>
  fault(node, 'damaged-graph', `the port "${name}" is missing`);

export const unknownSetting = (node: GraphNode, key: string, value: number | string): Problem =>
  fault(node, 'unsupported', `\`${key}\` is ${JSON.stringify(value)}, which is not supported`);

export const wrongType = (port: Port, given: string, wanted: string): Problem =>
  fault(port, 'type-mismatch', `it needs a \`${wanted}\`, and is given a \`${given}\``);

export const missingReference = (node: GraphNode, what: string): Problem =>
  fault(node, 'damaged-graph', `its ${what} is not in the graph`);

export const missingAsset = (node: GraphNode, what: string, guid: string): Problem =>
  fault(node, 'missing-guid', `${what} is missing: no file of the project has the GUID ${guid || '(none)'}`);

export const notASubgraph = (node: GraphNode, path: string): Problem =>
  fault(node, 'damaged-graph', `${path} has no Output node, so it is not a subgraph`);

export const staleOutput = (port: Port, path: string): Problem =>
  fault(port, 'damaged-graph', `${path} no longer has this output`);

export const badName = (at: Saved, name: string): Problem =>
  error(spanOf(at), 'damaged-graph', `${JSON.stringify(name)} cannot be a name in a shader`);

export const noTarget = (file: SourceFile, found: string[]): Problem =>
  error(
    file.span(0, 1),
    'unsupported',
    found.length > 0
      ? `this graph's target, ${found.join(', ')}, is not supported; add the Universal or Built-In target`
      : 'this graph has no target and no master node, so it has nothing to draw',
  );

export const approximated = (target: Saved, how: string): Problem =>
  warning(spanOf(target), 'approximated-target', how);

export const unexposed = (property: Saved, name: string): Problem =>
  warning(
    spanOf(property),
    'unexposed-property',
    `\`${name}\` is not exposed, so as in Unity it has no default: a script sets it there, and you must here`,
  );

/** A problem in generated code, moved to the node that the code is for. */
export function atNode(problem: Problem, node: GraphNode, line: string): Problem {
  return { ...problem, span: spanOf(node), message: `${named(node)}: ${problem.message}, in \`${line.trim()}\`` };
}

export const unknownProperty = (property: Saved): Problem =>
  error(spanOf(property), 'unsupported', `a property of the kind \`${property.type}\` is not supported`);
