import type { Pragma } from '../program/pragmas.ts';
import { Abort, type Log } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { incompletePragma, tessellation, unknownOption } from './messages.ts';

const FLAGS = [
  'addshadow',
  'fullforwardshadows',
  'halfasview',
  'keepalpha',
  'noambient',
  'nofog',
  'noforwardadd',
  'noshadow',
  'novertexlights',
] as const;

/** These concern baking, deferred rendering or small savings, and change nothing here. */
const WITHOUT_EFFECT = [
  'approxview',
  'dithercrossfade',
  'dualforward',
  'exclude_path',
  'finalgbuffer',
  'finalprepass',
  'interpolateview',
  'nodirlightmap',
  'nodynlightmap',
  'noinstancing',
  'nolightmap',
  'nolppv',
  'nometa',
  'noshadowmask',
  'softvegetation',
  'tessphong',
];

export type Blending = 'opaque' | 'fade' | 'premultiplied' | 'additive';

const BLENDINGS = new Map<string, Blending>([
  ['alpha:blend', 'fade'],
  ['alpha:fade', 'fade'],
  ['alpha:premul', 'premultiplied'],
  ['decal:add', 'additive'],
  ['decal:blend', 'fade'],
]);

const NAMING = ['vertex', 'finalcolor', 'alphatest'] as const;

/** What `#pragma surface` says. */
export interface SurfaceOptions extends Partial<Record<(typeof NAMING)[number], string>> {
  span: Span;
  surface: string;
  model: string;
  blending: Blending;
  /** Blended by `alpha`, not `decal`. Such a surface receives no shadows. */
  transparent: boolean;
  flags: Set<(typeof FLAGS)[number]>;
}

export function parseSurfaceOptions({ args, span }: Pragma, log: Log): SurfaceOptions {
  const [surface, model, ...rest] = args
    .join(' ')
    .replace(/ ?: ?/g, ':')
    .split(/[ ,;]+/)
    .filter(Boolean);
  if (!model) throw new Abort(incompletePragma(span));
  const options: SurfaceOptions = { span, surface, model, blending: 'opaque', transparent: false, flags: new Set() };
  for (const option of rest) {
    const [key, value] = option.replace(/^\w+/, (word) => word.toLowerCase()).split(':');
    const flag = FLAGS.find((name) => name === key);
    const naming = NAMING.find((name) => name === key);
    if (key === 'tessellate') log.add(tessellation(span));
    else if (flag) options.flags.add(flag);
    else if (naming && value) options[naming] = value;
    else if (key === 'alpha' || key === 'decal') {
      const automatic = model.startsWith('Standard') && key === 'alpha' ? 'premultiplied' : 'fade';
      options.blending = BLENDINGS.get(option.toLowerCase()) ?? automatic;
      options.transparent = key === 'alpha';
    } else if (!WITHOUT_EFFECT.includes(key)) {
      log.add(unknownOption(span, option, [...FLAGS, ...WITHOUT_EFFECT, ...BLENDINGS.keys()]));
    }
  }
  return options;
}
