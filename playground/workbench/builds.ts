import type { Diagnostic } from '../../src/compiler/index.ts';
import { switchesOf } from '../../src/format/inputs.ts';
import type { CompiledShader, Property } from '../../src/format/shader.ts';
import { compileWork } from '../editor/compiler.ts';
import type { ShaderWork } from '../work/schema.ts';
import { isSame } from '../work/work.ts';
import { isShown } from './property-rows.ts';
import type { Compiled } from './setup.ts';

export interface Build {
  compiled?: Compiled;
  /** As the compiler gave it. */
  plain?: CompiledShader;
  diagnostics: Diagnostic[];
  /** The spare includes that it needed. */
  found: Record<string, string>;
}

/** A shader may hide every property for the sake of its own inspector, which does not run here. */
function inspectable({ properties }: CompiledShader, source: string): Property[] {
  if (properties.some(isShown) || !/\bCustomEditor\s*"/i.test(source)) return properties;
  return properties.map((property) => ({
    ...property,
    attributes: property.attributes.filter(({ name }) => name !== 'HideInInspector'),
  }));
}

export async function build(work: ShaderWork): Promise<Build> {
  const { shader, scripted, keywords, ...rest } = await compileWork(work);
  const editable = shader && { ...shader, properties: [...inspectable(shader, work.source), ...scripted] };
  return { ...rest, plain: shader, compiled: editable && { shader: editable, keywords } };
}

/** Remembers the last builds, so that only a change that the compiler would notice waits for it. */
export class Builds {
  /** The present text's, and the last good text's. */
  readonly #kept: { work: ShaderWork; build: Build }[] = [];

  async of(work: ShaderWork): Promise<Build> {
    const at = this.#kept.findIndex((kept) => isSame(inputsOf(kept.work, kept.build), inputsOf(work, kept.build)));
    const entry = at < 0 ? { work, build: await build(work) } : this.#kept.splice(at, 1)[0];
    if (this.#kept.unshift(entry) > 3) this.#kept.pop();
    return entry.build;
  }
}

/** Only a shader that has compiled says which of its values switch keywords. */
function inputsOf(
  { source, includes, spareIncludes, keywords, colorSpace, disabledPasses, values }: ShaderWork,
  { plain }: Build,
): unknown {
  const switches = plain ? switchesOf(plain).map(({ name }) => values[name]) : values;
  return [source, includes, spareIncludes, keywords, colorSpace, disabledPasses, switches];
}
