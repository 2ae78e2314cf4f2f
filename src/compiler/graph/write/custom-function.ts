import { Abort } from '../../source/log.ts';
import { badName, missingAsset, unknownNode } from '../messages.ts';
import type { Graph, GraphNode, Port } from '../model.ts';
import { versionOf } from '../nodes/rule.ts';
import { isTexture } from '../values.ts';
import { block, isIdentifier, type Line, textOfLine } from './line.ts';
import { fixedType } from './port-types.ts';
import type { Program } from './program.ts';
import type { Step } from './step.ts';

/** Before Unity 2020.3, and since then by choice, a function takes HLSL's own texture or sampler, not Unity's struct. */
function bareMember(port: Port): string {
  const type = fixedType(port);
  if (!port.fields.flag('m_BareResource') && versionOf({ settings: port.node.fields }) > 0) return '';
  return isTexture(type) ? '.tex' : type === 'UnitySamplerState' ? '.samplerstate' : '';
}

function parameter(port: Port): string {
  const type = bareMember(port) ? fixedType(port).replace('Unity', '') : fixedType(port);
  const name = port.fields.text('m_ShaderOutputName');
  return `${port.node.outputs.includes(port) ? 'out ' : ''}${type} ${isIdentifier(name) ? name : port.name}`;
}

/** A node's precision is inherited (0), single, half, or its graph's. All are computed alike, but name the function. */
function suffixes({ fields }: GraphNode, graph: Graph): string[] {
  const graphIsHalf = graph.fields.number('m_GraphPrecision') === 2 || graph.fields.flag('m_ConcretePrecision');
  const isHalf = [graphIsHalf, false, true][fields.number('m_Precision')] ?? graphIsHalf;
  return isHalf ? ['_half', '_float'] : ['_float', '_half'];
}

const linesOf = (text: string): string[] =>
  text
    .replace(/\$precision|\{precision\}/g, 'float')
    .trim()
    .split(/\r\n?|\n/);

function defineFunction(program: Program, node: GraphNode, wanted: string, body: string): string {
  const parameters = [...node.inputs, ...node.outputs].map(parameter).join(', ');
  const define = (name: string): Line[] =>
    block(`void ${name}(${parameters})`, linesOf(body)).map((line) => ({ text: textOfLine(line), node }));
  return program.define(wanted, `${parameters} ${body}`, define);
}

/** Before Unity 2019.1, an author's own node was a C# class that held its HLSL, and that of its helpers, in strings. */
function provideFromClass(program: Program, node: GraphNode): string {
  const source = program.assets.classOf(node) ?? '';
  const body = /\breturn\s*@"\s*\{([^"]*)\}\s*"/.exec(source)?.[1];
  if (body === undefined) throw new Abort(unknownNode(node));
  for (const [, name, helper] of source.matchAll(/ProvideFunction\(\s*"(\w+)"[^@;]*@"([^"]*)"/g))
    program.define(name, '', () => linesOf(helper).map((text) => ({ text, node })));
  return defineFunction(program, node, `${node.type}_float`, body);
}

/** Includes or defines the node's function, and gives its name. */
function provide(program: Program, node: GraphNode, graph: Graph): string {
  if (node.type !== 'CustomFunctionNode') return provideFromClass(program, node);
  const { fields } = node;
  const stem = fields.text('m_FunctionName').trim();
  if (!isIdentifier(stem)) throw new Abort(badName(node, stem));
  const names = suffixes(node, graph).map((suffix) => stem + suffix);
  if (fields.flag('m_SourceType')) return defineFunction(program, node, names[0], fields.text('m_FunctionBody'));
  const source = fields.text('m_FunctionSource');
  const text = program.include(source, node);
  if (text === undefined) throw new Abort(missingAsset(node, `the file of \`${stem}\``, source));
  // An inherited precision also depends on the inputs, so the file has the last word.
  return names.find((name) => text.includes(name)) ?? names[0];
}

export function planCustomFunction(program: Program, node: GraphNode, graph: Graph): Step {
  return {
    reads: node.inputs.map((input) => [input]),
    write(code) {
      const name = provide(program, node, graph);
      const outputs = new Map(node.outputs.map((port) => [port, code.name(port.name)]));
      for (const [port, local] of outputs) code.emit(`${code.typeOf(port)} ${local};`);
      const args = [...node.inputs, ...node.outputs].map(
        (port) => (outputs.get(port) ?? code.input(port)) + bareMember(port),
      );
      code.emit(`${name}(${args.join(', ')});`);
      return outputs;
    },
  };
}
