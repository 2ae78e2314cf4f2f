import { Abort } from '../../source/log.ts';
import { missingPort, unknownPort } from '../messages.ts';
import type { GraphNode, Port } from '../model.ts';
import type { Formula } from '../nodes/rule.ts';
import { isTexture, TYPES } from '../values.ts';
import type { Code, Step } from './step.ts';

const MENTION = /\$([a-z\d]+)/gi;

/** A name, a field of one, or a number: as cheap to repeat as a variable is. */
const PLAIN = /^([\w.]+|\(-[\d.e-]+\))$/;

/** The step of a node from the table. */
export function planFormula(node: GraphNode, used: Port[], formula: Formula): Step {
  const entries = new Map(typeof formula === 'string' ? [[node.outputs[0].name, formula]] : Object.entries(formula));
  const unknown = used.find(({ name }) => !entries.has(name));
  if (unknown) throw new Abort(unknownPort(unknown));

  function inputNamed(word: string): Port | undefined {
    const port = node.inputs.find(({ name, id }) => name === word || String(id) === word);
    if (port?.kind !== 'SamplerState' || port.source) return port;
    // With no sampler wired, a texture is read with its own. Both structs have a `samplerstate`.
    return node.inputs.find(({ kind }) => isTexture(TYPES.get(kind) ?? 'float')) ?? port;
  }

  const reads = new Set<Port>();
  const needed = new Set<string>();
  function need(entry: string): void {
    for (const [, word] of entries.get(entry)?.matchAll(MENTION) ?? []) {
      const port = inputNamed(word);
      if (port) reads.add(port);
      else if (entries.has(word) && word !== entry) need(word);
      else throw new Abort(missingPort(node, word));
    }
    needed.add(entry);
  }
  for (const { name } of used) need(name);

  function write(code: Code): Map<Port, string> {
    const values = new Map<string, string>();
    for (const entry of needed) {
      const text = (entries.get(entry) as string).replace(MENTION, (_, word: string) => {
        const port = inputNamed(word);
        return port ? code.input(port) : (values.get(word) as string);
      });
      const output = node.outputs.find(({ name }) => name === entry);
      const name = PLAIN.test(text) ? text : code.name(node.outputs.length > 1 ? entry : undefined);
      if (name !== text) code.emit(`${output ? code.typeOf(output) : 'float4'} ${name} = ${text};`);
      values.set(entry, name);
    }
    return new Map(used.map((port) => [port, values.get(port.name) as string]));
  }
  return { reads: [...reads].map((port) => [port]), write };
}
