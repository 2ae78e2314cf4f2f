// This edits GLSL as text, which holds because the compiler puts each loop's head on its own line.
import type { CompiledShader, Program } from '../format/shader.ts';

const LOOP_HEAD = /^ *(for \(.*\)|while \(.*\)|do) \{$/gm;
/** A short count, which a driver may unroll as long as it has no way out. */
const COUNTED = /for \(int (\w+) = \(?-?\d\d?\)?; \1 <=? \d\d?; \1 \+= [1-9]\)/;
const OUT_PARAMETER = /(\(|, )(in)?out int\b/;
/** Nothing sets it, which a driver cannot know. */
const NEVER = 'stage_Never';

/** By an assignment, or by a function that takes it as an `out` argument. */
function mayChange(counter: string, stage: string): boolean {
  const isAssigned = new RegExp(`(?<!int )\\b${counter} [-+*/&|^]?= (?!\\d\\) \\{)`).test(stage);
  return isAssigned || (OUT_PARAMETER.test(stage) && new RegExp(`(\\(|, )${counter}[,)]`).test(stage));
}

/** Gives each loop that may have no end a way out, when `condition` is true. */
export function breakLoopsIf(stage: string, condition: string): string {
  return stage.replace(LOOP_HEAD, (head) => {
    const counter = COUNTED.exec(head)?.[1];
    return counter && !mayChange(counter, stage) ? head : `${head} if (${condition}) break;`;
  });
}

/** A copy with each program edited, in the passes from `first` on. */
export function withPrograms(shader: CompiledShader, edit: (program: Program) => Program, first = 0): CompiledShader {
  const passes = shader.passes.map((pass, at) =>
    pass.kind === 'draw' && at >= first
      ? { ...pass, variants: pass.variants.map((variant) => ({ ...variant, program: edit(variant.program) })) }
      : pass,
  );
  return { ...shader, passes };
}

function keepLoops(stage: string): string {
  const kept = breakLoopsIf(stage, NEVER);
  return kept === stage ? stage : kept.replace('precision highp int;', `$&\nuniform bool ${NEVER};`);
}

/**
 * A driver that finds a loop endless deletes it, or the whole shader, and a blank picture would pass for a good one.
 * A loop that seems to have a way out is run as written, until the frame's time is up.
 */
export function withLoopsKept(shader: CompiledShader): CompiledShader {
  const keep = (program: Program): Program => ({
    ...program,
    vertex: keepLoops(program.vertex),
    fragment: keepLoops(program.fragment),
  });
  return withPrograms(shader, keep);
}
