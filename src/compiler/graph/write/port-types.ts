import { Abort } from '../../source/log.ts';
import { unknownPort } from '../messages.ts';
import type { GraphNode, Port } from '../model.ts';
import { kindOf } from '../nodes/index.ts';
import { versionOf } from '../nodes/rule.ts';
import { isMatrix, isVector, MATRICES, TYPES, type ValueType, VECTORS, widthOf } from '../values.ts';

export function fixedType(port: Port): ValueType {
  const type = TYPES.get(port.kind);
  if (!type) throw new Abort(unknownPort(port));
  return type;
}

const isDynamic = ({ kind }: Port): boolean => kind.startsWith('Dynamic');

const PASS_ANY_TYPE = ['RedirectNodeData', 'GetLocalVariable'];

/** The type of each port of a node. `given` is the type that arrives at an input, if it is wired. */
export function portTypes(node: GraphNode, given: (input: Port) => ValueType | undefined): [Port, ValueType][] {
  const ports = [...node.inputs, ...node.outputs];
  const kind = kindOf(node);
  const passed = PASS_ANY_TYPE.includes(kind) && node.inputs[0] && given(node.inputs[0]);
  if (passed) return ports.map((port) => [port, passed]);

  // Dynamic ports meet at the narrowest vector or matrix that is wired to them. A float spreads to fit.
  const wired = node.inputs.filter(isDynamic).flatMap((input) => given(input) ?? []);
  const narrowest = (types: ValueType[]): number | undefined =>
    types
      .map(widthOf)
      .sort()
      .find((width) => width > 1);
  const rows = narrowest(wired.filter(isMatrix));
  const matrixType = MATRICES[(rows ?? 2) - 2];
  const vectorType = VECTORS[(rows ?? narrowest(wired.filter(isVector)) ?? 1) - 1];

  function dynamicType(port: Port): ValueType {
    if (port.kind === 'DynamicMatrix') return matrixType;
    if (port.kind !== 'DynamicValue') return vectorType;
    // These are Multiply's, which gives a matrix only if all that is wired to it is one.
    const own = given(port);
    return (own ? isMatrix(own) : rows && wired.every(isMatrix)) ? matrixType : vectorType;
  }

  if (kind === 'AppendVector' && ports.length === 3) {
    const [a, b] = node.inputs.map((input) => Math.min(widthOf(given(input) ?? 'float'), 3));
    const widths = [a, Math.min(b, 4 - a), Math.min(a + b, 4)];
    return ports.map((port, at) => [port, VECTORS[widths[at] - 1]]);
  }
  const types = ports.map((port): [Port, ValueType] => [port, isDynamic(port) ? dynamicType(port) : fixedType(port)]);
  const masked = kind === 'Swizzle' && VECTORS[node.fields.text('_maskInput').length - 1];
  if (masked && versionOf({ settings: node.fields }) > 0) types.push([node.outputs[0], masked]);
  return types;
}
