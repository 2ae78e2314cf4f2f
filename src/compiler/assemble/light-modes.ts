import type { PassRole } from '../../format/shader.ts';

interface LightMode {
  /** With none, a forward renderer never draws the pass. */
  role?: PassRole;
  /** Drawn only if the SubShader has no pass in one of these modes. */
  yieldsTo?: readonly string[];
  /** Defined for the pass's program. */
  macro?: string;
}

const FORWARD = ['ForwardBase', 'UniversalForward', 'UniversalForwardOnly', 'LightweightForward'];
const NEVER_DRAWN = [
  'Meta',
  'Deferred',
  'PrepassBase',
  'PrepassFinal',
  'ShadowCollector',
  'MotionVectors',
  'XRMotionVectors',
  'VertexLM',
  'VertexLMRGBM',
  'UniversalGBuffer',
  'GBuffer',
  'DepthNormals',
  'DepthNormalsOnly',
  'NormalsRendering',
  'SceneSelectionPass',
  'ScenePickingPass',
  'Picking',
  'Never',
];

export const LIGHT_MODES: Readonly<Record<string, LightMode>> = {
  Always: { role: 'base' },
  ForwardBase: { role: 'base', macro: 'UNITY_PASS_FORWARDBASE' },
  ForwardAdd: { role: 'add', macro: 'UNITY_PASS_FORWARDADD' },
  ShadowCaster: { role: 'caster', macro: 'UNITY_PASS_SHADOWCASTER' },
  Vertex: { role: 'base', yieldsTo: FORWARD },
  SRPDefaultUnlit: { role: 'base' },
  UniversalForward: { role: 'base' },
  UniversalForwardOnly: { role: 'base' },
  LightweightForward: { role: 'base' },
  Universal2D: { role: 'base', yieldsTo: [...FORWARD, 'Always', 'SRPDefaultUnlit'] },
  DepthOnly: { role: 'caster', yieldsTo: ['ShadowCaster'] },
  ...Object.fromEntries(NEVER_DRAWN.map((name) => [name, {}])),
};

const BY_LOWER_CASE = new Map(Object.keys(LIGHT_MODES).map((name) => [name.toLowerCase(), name]));

/** The usual spelling of a `LightMode` tag, if it is a known one. */
export function lightModeName(tag: string | undefined): string | undefined {
  return BY_LOWER_CASE.get(tag?.trim().toLowerCase() || 'always');
}

export function lightModeOf(tag: string | undefined): LightMode {
  return LIGHT_MODES[lightModeName(tag) ?? 'Always'];
}
