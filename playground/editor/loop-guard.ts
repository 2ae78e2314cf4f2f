// A loop that is half typed may have no end, and would hang the GPU. On the stage, and nowhere else, the loops of each
// pixel share a budget. This edits GLSL as text, which holds because the compiler puts each loop's head on its own line.
import type { CompiledShader, Program } from '../../src/format/shader.ts';

export const MOST_ROUNDS = 100_000;
/** At 1, only the pixels that ran out are drawn. At 2, none are. So two pictures differ if any did. */
export const LOOP_PROBE = 'playground_LoopProbe';

const LOOP_HEAD = /^ *(for \(.*\)|while \(.*\)|do) \{$/gm;
/** A short count, which a driver may unroll as long as it has no way out. */
const COUNTED = /for \(int (\w+) = \(?-?\d\d?\)?; \1 <=? \d\d?; \1 \+= [1-9]\)/;

function guardLoops(stage: string): string {
  return stage.replace(LOOP_HEAD, (head) => {
    const counter = COUNTED.exec(head)?.[1];
    const writes = counter && stage.match(new RegExp(`(?<!int )\\b${counter} [-+*/&|^]?= (?!\\d\\) \\{)`));
    return counter && !writes ? head : `${head} if (++playground_rounds > ${MOST_ROUNDS}) break;`;
  });
}

/** Declarations go after the precision, and `ending` runs after the shader's own `main`. */
function wrap(stage: string, declarations: string, ending: string): string {
  const declared = stage.replace('precision highp int;', `$&\nint playground_rounds = 0;\n${declarations}`);
  const renamed = declared.replace('void main() {', 'void playground_main() {');
  return `${renamed}\nvoid main() {\n  playground_main();\n  ${ending}\n}\n`;
}

function guardProgram(program: Program): Program {
  const [vertex, fragment] = [program.vertex, program.fragment].map(guardLoops);
  if (vertex === program.vertex && fragment === program.fragment) return program;
  const ranOut = `playground_rounds > ${MOST_ROUNDS}`;
  const mark = fragment.includes('out vec4 out_Target0') ? 'out_Target0 = vec4(0.9, 0.1, 0.6, 0.7);' : '';
  return {
    ...program,
    vertex: wrap(vertex, 'out float playground_ranOut;', `playground_ranOut = float(${ranOut});`),
    fragment: wrap(
      fragment,
      `in float playground_ranOut;\nuniform float ${LOOP_PROBE};`,
      `if (${LOOP_PROBE} == 0.0) return;
  if (${LOOP_PROBE} == 2.0 || !(${ranOut} || playground_ranOut > 0.0)) discard;
  ${mark}`,
    ),
    uniforms: [...program.uniforms, { name: LOOP_PROBE, type: 'float' }],
  };
}

export function withLoopsGuarded(shader: CompiledShader): CompiledShader {
  const passes = shader.passes.map((pass) =>
    pass.kind === 'draw'
      ? { ...pass, variants: pass.variants.map((variant) => ({ ...variant, program: guardProgram(variant.program) })) }
      : pass,
  );
  return { ...shader, passes };
}
