import type { BlendFactor, RenderState } from '../../format/render-state.ts';
import type { PassRole } from '../../format/shader.ts';
import { CG_PRELUDE, generated, type PassPlan } from '../assemble/pass-plan.ts';
import { analyze } from '../program/analyze.ts';
import type { Pragma } from '../program/pragmas.ts';
import type { ProgramSource, Session } from '../program/request.ts';
import { Log } from '../source/log.ts';
import { writeEntryPoints } from './entry-points.ts';
import { inspectSurface } from './inspect.ts';
import { type Blending, parseSurfaceOptions, type SurfaceOptions } from './options.ts';

const PASSES: Record<PassRole, { name: string; lightmode: string }> = {
  base: { name: 'FORWARD', lightmode: 'ForwardBase' },
  add: { name: 'FORWARD', lightmode: 'ForwardAdd' },
  caster: { name: 'ShadowCaster', lightmode: 'ShadowCaster' },
};

export const SURFACE_PASS_NAMES: readonly string[] = [PASSES.base.name, PASSES.caster.name];

const BLENDINGS: Record<Blending, { src: BlendFactor; dst?: BlendFactor; macro?: string }> = {
  opaque: { src: 'One' },
  fade: { src: 'SrcAlpha', dst: 'OneMinusSrcAlpha', macro: '_ALPHABLEND_ON' },
  premultiplied: { src: 'One', dst: 'OneMinusSrcAlpha', macro: '_ALPHAPREMULTIPLY_ON' },
  additive: { src: 'One', dst: 'One' },
};

const HEADER = generated('#include "RipplelabSurface.cginc"\n');

/** The passes that Unity would generate from a program with a `#pragma surface`. */
export function planSurface(session: Session, program: ProgramSource, pragma: Pragma, state: RenderState): PassPlan[] {
  const options = parseSurfaceOptions(pragma, session.log);
  const { flags, blending } = options;
  const roles: PassRole[] = ['base'];
  if (!flags.has('noforwardadd')) roles.push('add');
  if (flags.has('addshadow')) roles.push('caster');
  const macros = [BLENDINGS[blending].macro, flags.has('noambient') && 'RIPPLELAB_NO_AMBIENT'];
  const defines = Object.fromEntries(macros.flatMap((macro) => (macro ? [[macro, '1']] : [])));
  const userChunks = program.chunks.filter((chunk) => chunk !== CG_PRELUDE);

  return roles.map((role) => {
    const source: ProgramSource = {
      chunks: [CG_PRELUDE, HEADER, ...userChunks, generated(writePragmas(options, role))],
      anchor: pragma.span,
      defines,
      // Keywords may change what `Input` holds and whether the normal is written.
      epilogue(self, keywords) {
        // Errors are left for the compilation that follows, which meets them again.
        const quiet: Session = {
          log: new Log(),
          include: session.include.bind(session),
          colorSpace: session.colorSpace,
          tokenBudget: session.tokenBudget,
        };
        const module = analyze(quiet, { ...self, epilogue: undefined }, keywords);
        return generated(module ? writeEntryPoints(inspectSurface(module, options), options, role) : '');
      },
    };
    const { name, lightmode } = PASSES[role];
    return { kind: 'draw', name, tags: { lightmode }, state: passState(state, blending, role), source };
  });
}

function writePragmas({ flags, transparent }: SurfaceOptions, role: PassRole): string {
  const shadows = flags.has('noshadow') || transparent ? ' noshadow' : '';
  const lights = {
    base: `multi_compile_fwdbase${shadows}`,
    add: flags.has('fullforwardshadows') && !shadows ? 'multi_compile_fwdadd_fullshadows' : 'multi_compile_fwdadd',
    caster: 'multi_compile_shadowcaster',
  };
  const pragmas = ['vertex ripplelab_vertex', 'fragment ripplelab_fragment', lights[role]];
  if (role !== 'caster' && !flags.has('nofog')) pragmas.push('multi_compile_fog');
  return pragmas.map((pragma) => `#pragma ${pragma}\n`).join('');
}

function passState(inherited: RenderState, blending: Blending, role: PassRole): RenderState {
  if (role === 'caster') return { ...inherited, zWrite: true, zTest: 'LEqual' };
  const { src } = BLENDINGS[blending];
  const dst = role === 'add' ? 'One' : BLENDINGS[blending].dst;
  return dst ? { ...inherited, zWrite: false, blend: { src, dst, srcAlpha: src, dstAlpha: dst } } : inherited;
}
