// Constants, properties, and what the scene gives.
import { gradient, matrix, vector } from '../values.ts';
import { by, pick, type Rule, type Rules, type Site, versionOf } from './rule.ts';

const METALS = Object.values({
  iron: [0.56, 0.57, 0.58],
  silver: [0.972, 0.96, 0.915],
  aluminium: [0.913, 0.921, 0.925],
  gold: [1, 0.766, 0.336],
  copper: [0.955, 0.637, 0.538],
  chromium: [0.55, 0.556, 0.554],
  nickel: [0.66, 0.609, 0.526],
  titanium: [0.542, 0.497, 0.449],
  cobalt: [0.662, 0.655, 0.634],
  platinum: [0.672, 0.637, 0.585],
});

const MATRICES = ['M', 'I_M', 'V', 'I_V', 'P', 'I_P', 'VP', 'I_VP'].map((name) => `UNITY_MATRIX_${name}`);
/** What Unity makes of the enum that the node had before 2018.2. */
const OLD_MATRICES = ['M', 'V', 'P', 'VP', 'M', 'M', 'M', 'I_M'].map((name) => `UNITY_MATRIX_${name}`);

const savedNumber: Rule = ({ settings }) => vector(settings.get('m_Value').lanes.slice(0, 1));

const savedMatrix =
  (size: number): Rule =>
  ({ settings }) =>
    matrix(Array.from({ length: size }, (_, row) => settings.get(`m_Row${row}`).lanes));

function dielectricSpecular(site: Site): string {
  const material = site.settings.get('m_Material');
  const index = material.number('indexOfRefraction');
  const common = 0.034 + 0.014 * material.number('range');
  return vector([pick(site, 'm_Material.type', [common, 0.03, 0.02, 0.018, 0.04, ((index - 1) / (index + 1)) ** 2])]);
}

function property({ referent, read }: Site): string {
  const saved = referent('Property');
  // Odd versions of an HDR colour are linear in any project.
  const isLinear = saved.fields.flag('m_ColorMode') && saved.fields.number('m_SGVersion') % 2 === 1;
  return isLinear ? `Graph_FromLinear(${read(saved)})` : read(saved);
}

function dropdown({ referent, choiceOf }: Site): string {
  const saved = referent('Dropdown');
  const entries = saved.fields.list('m_Entries');
  const chosen = entries.find((entry) => entry.text('displayName') === choiceOf(saved));
  return `$${(chosen ?? entries[saved.fields.number('m_Value')] ?? entries[0])?.number('id')}`;
}

function branchOnInputConnection({ node, graph, isGiven }: Site): string {
  const id = node.inputs
    .find(({ name }) => name === 'Input')
    ?.source?.node.fields.get('m_Property')
    .text('m_Id');
  return graph.properties.some((saved) => saved.id === id && isGiven(saved)) ? '$Connected' : '$NotConnected';
}

/** A node that passes on its one input, which may have no name. */
const passOn: Rule = ({ node }) => `$${node.inputs[0]?.id ?? 'In'}`;

export const INPUT: Rules = {
  Boolean: savedNumber,
  Integer: savedNumber,
  Slider: savedNumber,
  Vector1: (site) => (site.has('X') ? '$X' : vector([site.settings.number('m_Value')])),
  Vector2: 'float2($X, $Y)',
  Vector3: 'float3($X, $Y, $Z)',
  Vector4: 'float4($X, $Y, $Z, $W)',
  Constant: (site) =>
    vector([pick(site, 'm_constant', [Math.PI, 2 * Math.PI, (1 + 5 ** 0.5) / 2, Math.E, Math.SQRT2])]),
  Color(site) {
    const saved = site.settings.get('m_Color');
    const isLinear = saved.flag('mode') && versionOf(site) > 0;
    return `Graph_From${isLinear ? 'Linear' : 'Srgb'}(${vector(saved.get('color').lanes)})`;
  },
  Matrix2: savedMatrix(2),
  Matrix3: savedMatrix(3),
  Matrix4: savedMatrix(4),
  TransformationMatrix: (site) =>
    site.settings.number('m_matrix', -1) < 0
      ? pick(site, 'm_MatrixType', MATRICES)
      : pick(site, 'm_matrix', OLD_MATRICES),
  MetalReflectance: (site) => vector(pick(site, 'm_Material', METALS)),
  DielectricSpecular: dielectricSpecular,

  Gradient({ settings }) {
    const colors = settings.list('m_SerializableColorKeys').map(({ lanes }) => lanes);
    const alphas = settings.list('m_SerializableAlphaKeys').map(({ lanes }) => lanes.slice(0, 2));
    return gradient(settings.number('m_SerializableMode'), colors, alphas);
  },
  SampleGradient: (site) =>
    `Graph_From${versionOf(site) > 0 ? 'Linear' : 'Srgb'}(Graph_SampleGradient($Gradient, $Time))`,
  Blackbody: 'Graph_Blackbody($Temperature)',

  Property: property,
  Dropdown: dropdown,
  BranchOnInputConnection: branchOnInputConnection,
  Preview: passOn,
  RedirectNodeData: passOn,
  GetLocalVariable: passOn,

  Time: {
    Time: '_Time.y',
    SineTime: '_SinTime.w',
    CosineTime: '_CosTime.w',
    DeltaTime: 'unity_DeltaTime.x',
    SmoothDelta: 'unity_DeltaTime.z',
  },
  Camera: {
    Position: '_WorldSpaceCameraPos',
    Direction: 'GetViewForwardDir()',
    Orthographic: 'unity_OrthoParams.w',
    NearPlane: '_ProjectionParams.y',
    FarPlane: '_ProjectionParams.z',
    ZBufferSign: '_ProjectionParams.x',
    Width: 'unity_OrthoParams.x',
    Height: 'unity_OrthoParams.y',
  },
  Screen: { Width: '_ScreenParams.x', Height: '_ScreenParams.y' },
  EyeIndex: '0.0',
  Object: {
    Position: 'SHADERGRAPH_OBJECT_POSITION',
    Scale: 'Graph_ObjectScale()',
    WorldBoundsMin: 'unity_RendererBounds_Min.xyz',
    WorldBoundsMax: 'unity_RendererBounds_Max.xyz',
    BoundsSize: 'unity_RendererBounds_Max.xyz - unity_RendererBounds_Min.xyz',
  },
  Fog: { Color: 'unity_FogColor', Density: 'Graph_FogDensity($Position)' },
  Ambient: { ColorSky: 'unity_AmbientSky.rgb', Equator: 'unity_AmbientEquator.rgb', Ground: 'unity_AmbientGround.rgb' },
  BakedGI: ({ has }) => `SampleSH(${has('NormalWS') ? '$NormalWS' : '$Normal'})`,
  MainLightDirection: '-Graph_MainLightDirection()',
  ReflectionProbe: 'Graph_ReflectionProbe(reflect(-$ViewDir, $Normal), $LOD)',

  SceneColor: 'SampleSceneColor($UV.xy)',
  SceneDepth: by('m_DepthSamplingMode', [
    'Linear01Depth(SampleSceneDepth($UV.xy), _ZBufferParams)',
    'SampleSceneDepth($UV.xy)',
    'Graph_EyeDepth(SampleSceneDepth($UV.xy))',
  ]),
  SceneDepthDifference: by('m_DepthSamplingMode', [
    '(Graph_EyeDepth(SampleSceneDepth($SceneUV.xy)) + TransformWorldToView($PositionWS).z) / _ProjectionParams.z',
    'SampleSceneDepth($SceneUV.xy) - Graph_RawDepth($PositionWS)',
    'Graph_EyeDepth(SampleSceneDepth($SceneUV.xy)) + TransformWorldToView($PositionWS).z',
  ]),
  // Motion vectors, the second choice, are not drawn here.
  UniversalSampleBuffer: (site) =>
    pick(
      site,
      'm_BufferType',
      Object.assign([], { 0: 'float4(SampleSceneNormals($UV.xy), 0)', 2: 'Graph_BlitSource($UV.xy)' }),
    ),

  // The high-definition pipeline's twins of standard nodes. No camera here changes its exposure.
  HDSceneColor: 'SampleSceneColor($UV.xy)',
  Exposure: '(float3)1',
};
