import { FILMED, type FilmName } from '../effects/catalog.ts';
import { type OptionSpec, resolveOptions } from '../runtime/options.ts';
import type { EffectChoice } from '../stage/job.ts';
import { numbersIn } from './arguments.ts';
import { Failure } from './failure.ts';
import { requireFile } from './files.ts';
import type { MaterialOptions } from './material.ts';
import type { Handouts } from './studio-server.ts';
import { unknownName } from './values.ts';

export function isEffectName(name: string): name is FilmName {
  return Object.hasOwn(FILMED, name);
}

/** For a named effect, `--set` and `--texture` take the options that it has on a page. */
export function effectFrom(name: FilmName, flags: MaterialOptions, handouts: Handouts): EffectChoice {
  if (flags.keyword) throw new Failure(`--keyword is for shader files; the options of ${name} are set with --set`);
  const specs: Record<string, OptionSpec<unknown>> = FILMED[name].options;
  const maps = Object.keys(specs).filter((option) => /^(map|mask)$/.test(specs[option].type?.name ?? ''));
  // A mask is a picture or a polygon.
  const others = Object.keys(specs).filter((option) => specs[option].type?.name !== 'map');
  const options: Record<string, unknown> = {};
  for (const { name: option, value } of flags.set ?? []) {
    const isFile = maps.includes(option) && !(others.includes(option) && value.trim().startsWith('['));
    if (isFile) throw new Failure(`--set: \`${option}\` is a texture; use --texture ${option}=FILE`);
    if (!others.includes(option)) throw unknownName('--set', option, `option of ${name}`, others);
    options[option] = optionValue(value);
  }
  for (const { name: option, value } of flags.texture ?? []) {
    if (!maps.includes(option)) throw unknownName('--texture', option, `texture of ${name}`, maps);
    options[option] = handouts.add(requireFile(value, 'the texture'));
  }
  if (name === 'transition' && !options.next) throw new Failure('transition needs --texture next=FILE');
  try {
    resolveOptions(name, specs, options);
  } catch (thrown) {
    throw new Failure((thrown as Error).message.replace(/^ripplelab:/, '--set:'));
  }
  return { name, options };
}

/** Numbers between commas, JSON (for `true` or a list of emitters), or plain text. */
function optionValue(text: string): unknown {
  const numbers = numbersIn(text);
  if (numbers) return numbers.length === 1 ? numbers[0] : numbers;
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
