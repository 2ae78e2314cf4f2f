import type { Expression, FunctionDefinition } from '../ir/module.ts';
import { binary, constant, construct, convertScalars, numericTypeOf, part, slice, splat, zero } from '../ir/nodes.ts';
import type { Port, Stage } from '../ir/stage.ts';
import { BOOL, FLOAT, FLOAT4, INT, isFloat, lanesType, withScalar } from '../ir/types.ts';
import { Abort, type Log } from '../source/log.ts';
import * as messages from './messages.ts';
import type { Slot } from './signature.ts';
import { Wrapper } from './wrapper.ts';

const POSITIONS = ['SV_POSITION', 'POSITION'];
const PIXEL_POSITIONS = [...POSITIONS, 'VPOS', 'WPOS'];
const ATTRIBUTES = ['POSITION', 'NORMAL', 'TANGENT', 'COLOR'];
/** What old Cg bound a vertex input to when it had no semantic. */
const ATTRIBUTES_BY_NAME = new Map([
  ['vertex', 'POSITION'],
  ['normal', 'NORMAL'],
  ['tangent', 'TANGENT'],
  ['color', 'COLOR'],
  ['texcoord', 'TEXCOORD0'],
  ['texcoord1', 'TEXCOORD1'],
]);
/** WebGL2 promises only 15, but every desktop GPU has this many. */
const MAX_VARYINGS = 30;

/** The name under which a slot passes between the stages. */
function varyingName({ semantic, index, name }: Slot): string {
  const stem = (semantic ?? `NAMED_${name}`).replace(/^_/, 'X_').replace(/__+/g, '_');
  return `${stem}${index}`;
}

/** Joins two entry points by their semantics. With `inClipSpace`, the mesh's uv square spans the picture. */
export function link(
  vertexEntry: FunctionDefinition,
  fragmentEntry: FunctionDefinition,
  log: Log,
  inClipSpace: boolean,
): [Stage, Stage] {
  const vertex = new Wrapper(vertexEntry);
  const fragment = new Wrapper(fragmentEntry);

  for (const slot of vertex.liveInputs) vertex.move(slot.place, vertexInput(vertex, slot, inClipSpace));
  vertex.call();
  const outputs = vertexOutputs(vertex, log);
  const position = vertex.outputs.find(({ semantic = '', index }) => POSITIONS.includes(semantic) && index === 0);
  if (!position) throw new Abort(messages.missingPosition(vertexEntry.span, vertexEntry.name));
  vertex.move(vertex.builtIn('position', FLOAT4), position.place);

  const varyings = new Map<string, Expression>();
  for (const slot of fragment.liveInputs) {
    const name = varyingName(slot);
    const output = outputs.get(name);
    let value = fragmentBuiltIn(fragment, slot, output === undefined || output === position) ?? varyings.get(name);
    if (!value && output) {
      value = passVarying(vertex, fragment, output, slot, position);
      varyings.set(name, value);
    }
    if (!value && !slot.semantic) throw new Abort(messages.missingSemantic(slot.span, slot.name, 'TEXCOORD0'));
    if (!value) log.add(messages.unwrittenVarying(slot.span, name));
    fragment.move(slot.place, value ?? zero(slot.place.type));
  }
  if (varyings.size > MAX_VARYINGS) throw new Abort(messages.tooManyVaryings(fragmentEntry.span, MAX_VARYINGS));
  fragment.call();
  const writesColor = writeFragmentOutputs(fragment).has('SV_Target0');
  return [vertex.finish('vertex'), { ...fragment.finish('fragment'), writesColor }];
}

function vertexInput(vertex: Wrapper, slot: Slot, inClipSpace: boolean): Expression {
  const { index, name, span } = slot;
  const semantic = slot.semantic === 'SV_POSITION' ? 'POSITION' : slot.semantic;
  if (semantic === 'SV_VERTEXID') return vertex.builtIn('vertexId', INT);
  if (semantic === 'SV_INSTANCEID') return vertex.builtIn('instanceId', INT);
  const attribute = (spelling: string): Expression => vertex.port({ kind: 'attribute', semantic: spelling }, FLOAT4);
  if (semantic === 'POSITION' && inClipSpace) {
    const doubled = binary('*', slice(attribute('TEXCOORD0'), 0, 2), constant(FLOAT, 2));
    return binary('-', doubled, constant(FLOAT, 1));
  }
  if (semantic === 'TEXCOORD' && index < 8) return attribute(`TEXCOORD${index}`);
  if (semantic && ATTRIBUTES.includes(semantic) && index === 0) return attribute(semantic);
  if (semantic?.startsWith('SV_')) throw new Abort(messages.unsupportedSemantic(span, semantic, 'vertex input'));
  // As in Unity, a channel that no mesh has reads as zero.
  if (semantic) return zero(slot.place.type);
  const byName = ATTRIBUTES_BY_NAME.get(name);
  if (!byName) throw new Abort(messages.missingSemantic(span, name, 'TEXCOORD0'));
  return attribute(byName);
}

function vertexOutputs(vertex: Wrapper, log: Log): Map<string, Slot> {
  const outputs = new Map<string, Slot>();
  for (const slot of vertex.outputs) {
    const { semantic, span } = slot;
    const name = varyingName(slot);
    if (!semantic) log.add(messages.linkedByName(span, slot.name));
    if (outputs.has(name)) throw new Abort(messages.duplicateSemantic(span, name));
    if (semantic && /^SV_(CLIP|CULL|RENDER|VIEWPORT)/.test(semantic))
      throw new Abort(messages.unsupportedSemantic(span, semantic, 'vertex output'));
    if (semantic === 'PSIZE') vertex.move(vertex.builtIn('pointSize', FLOAT), slot.place);
    outputs.set(name, slot);
  }
  return outputs;
}

function fragmentBuiltIn(
  fragment: Wrapper,
  { semantic = '', index, span, place }: Slot,
  isUnclaimed: boolean,
): Expression | undefined {
  if (PIXEL_POSITIONS.includes(semantic) && index === 0 && isUnclaimed) {
    // HLSL's `w` is the clip `w`, where GLSL's is its reciprocal.
    const pixel = fragment.builtIn('pixel', FLOAT4);
    return construct(FLOAT4, [slice(pixel, 0, 3), binary('/', constant(FLOAT, 1), part(pixel, 3))]);
  }
  if (semantic === 'SV_ISFRONTFACE') return fragment.builtIn('frontFacing', BOOL);
  if (semantic === 'VFACE' || semantic === 'FACE') {
    const condition = fragment.builtIn('frontFacing', BOOL);
    if (numericTypeOf(place).scalar === 'bool') return condition;
    return { kind: 'select', type: FLOAT, condition, whenTrue: constant(FLOAT, 1), whenFalse: constant(FLOAT, -1) };
  }
  if (semantic.startsWith('SV_') && isUnclaimed && !semantic.startsWith('SV_TARGET')) {
    throw new Abort(messages.unsupportedSemantic(span, semantic, 'fragment input'));
  }
  return undefined;
}

function passVarying(vertex: Wrapper, fragment: Wrapper, output: Slot, input: Slot, position: Slot): Expression {
  const { scalar, size } = numericTypeOf(output.place);
  const type = lanesType(scalar === 'bool' ? 'int' : scalar, size);
  const interpolation = isFloat(scalar) ? (input.interpolation ?? output.interpolation) : 'flat';
  const port: Port = { kind: 'varying', semantic: varyingName(output), interpolation };
  const received = fragment.port(port, type);
  if (interpolation !== 'screen') {
    vertex.move(vertex.port(port, type), output.place);
    return received;
  }
  // GLSL ES always corrects for perspective: multiplying by `w` before and dividing after undoes that.
  const w = splat(convertScalars(part(position.place, position.place.type.size - 1), scalar), withScalar(type, scalar));
  vertex.move(vertex.port(port, type), binary('*', output.place, w));
  return binary('*', received, convertScalars(part(fragment.builtIn('pixel', FLOAT4), 3), scalar));
}

/** Returns the outputs that the entry point gives. */
function writeFragmentOutputs(fragment: Wrapper): Set<string> {
  const written = new Set<string>();
  for (const { semantic, index, name, span, place } of fragment.outputs) {
    if (!semantic) throw new Abort(messages.missingSemantic(span, name, 'SV_Target'));
    const isColor = (semantic === 'SV_TARGET' || semantic === 'COLOR') && index < 8;
    if (!isColor && !/^(SV_)?DEPTH/.test(semantic))
      throw new Abort(messages.unsupportedSemantic(span, semantic, 'fragment output'));
    const key = isColor ? `SV_Target${index}` : 'SV_Depth';
    if (written.has(key)) throw new Abort(messages.duplicateSemantic(span, key));
    written.add(key);
    fragment.move(isColor ? fragment.port({ kind: 'target', index }, FLOAT4) : fragment.builtIn('depth', FLOAT), place);
  }
  // Hosts count on a colour, and WebGL refuses to draw without one.
  if (!written.has('SV_Target0')) fragment.move(fragment.port({ kind: 'target', index: 0 }, FLOAT4), zero(FLOAT4));
  return written;
}
