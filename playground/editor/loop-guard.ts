// A loop that is half typed may have no end, and would hang the GPU. On the stage, and nowhere else, the loops of each
// pixel share a budget.
import type { CompiledShader, Program, Variant } from '../../src/format/shader.ts';
import { breakLoopsIf, withPrograms } from '../../src/stage/loops.ts';

export const MOST_ROUNDS = 100_000;
/** A pixel that runs out is magenta. At 1, only those are drawn, and at 2 none. So two pictures differ if any did. */
export const LOOP_PROBE = 'playground_LoopProbe';

const RAN_OUT = `playground_rounds > ${MOST_ROUNDS}`;

const guardLoops = (stage: string): string => breakLoopsIf(stage, `++${RAN_OUT}`);

/** Declarations go after the precision, and `main` calls the shader's own as `playground_main`. */
function wrap(stage: string, declarations: string, main: string): string {
  const declared = stage.replace('precision highp int;', `$&\nint playground_rounds = 0;\n${declarations}`);
  return `${declared.replace('void main() {', 'void playground_main() {')}\nvoid main() {${main}\n}\n`;
}

/** A vertex that runs out may have flown off, so it is put on a small ring in sight, where its mark can be seen. */
function guardVertex(stage: string): string {
  const main = `
  playground_main();
  playground_ranOut = float(${RAN_OUT});
  float playground_turn = 2.4 * float(gl_VertexID);
  if (${RAN_OUT}) gl_Position = vec4(cos(playground_turn), sin(playground_turn), -4.9, 5.0);`;
  return wrap(guardLoops(stage), 'out float playground_ranOut;', main);
}

function guardFragment(stage: string): string {
  const mark = stage.includes('out vec4 out_Target0') ? 'out_Target0 = vec4(0.9, 0.1, 0.6, 0.7);' : '';
  const main = `
  if (${LOOP_PROBE} == 2.0) discard;
  if (playground_ranOut > 0.0) playground_rounds = ${MOST_ROUNDS + 1};
  playground_main();
  if (${RAN_OUT}) { ${mark} } else if (${LOOP_PROBE} == 1.0) discard;`;
  // What a loop has left half done must not decide that its mark goes unseen.
  const kept = guardLoops(stage).replace(/\bdiscard;/g, `{ if (!(${RAN_OUT})) discard; }`);
  return wrap(kept, `in float playground_ranOut;\nuniform float ${LOOP_PROBE};`, main);
}

function guardProgram(program: Program): Program {
  return {
    ...program,
    vertex: guardVertex(program.vertex),
    fragment: guardFragment(program.fragment),
    uniforms: [...program.uniforms, { name: LOOP_PROBE, type: 'float' }],
  };
}

function needsGuard({ program: { vertex, fragment } }: Variant): boolean {
  return [vertex, fragment].some((stage) => guardLoops(stage) !== stage);
}

/** Every pass after the first that needs it is guarded too, or it could cover that one's marks in a probe. */
export function withLoopsGuarded(shader: CompiledShader): CompiledShader {
  const first = shader.passes.findIndex((pass) => pass.kind === 'draw' && pass.variants.some(needsGuard));
  return first < 0 ? shader : withPrograms(shader, guardProgram, first);
}
