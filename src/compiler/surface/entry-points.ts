import type { PassRole } from '../../format/shader.ts';
import { copyMesh, type InputSource, inputSource } from './inputs.ts';
import type { Surface } from './inspect.ts';
import type { SurfaceOptions } from './options.ts';

const only = (condition: unknown, ...lines: string[]): string[] => (condition ? lines : []);
const unique = (items: (string | undefined)[]): string[] => [...new Set(items)].filter((item) => item !== undefined);

/** The vertex and fragment functions of one pass, around the user's surface and lighting functions. */
export function writeEntryPoints(surface: Surface, options: SurfaceOptions, role: PassRole): string {
  const sources = new Map<string, InputSource>();
  for (const field of surface.input.fields) {
    const source = inputSource(field, surface);
    if (source) sources.set(field.name, source);
  }
  const used = [...sources.values()];
  const tangent: InputSource['varying'] = ['float4', 'tangent', 'ripplelab_WorldTangent(mesh.tangent)'];
  const needed = [...used.map(({ varying }) => varying), surface.writesNormal ? tangent : undefined];
  const varyings = [
    ...new Map(needed.flatMap((varying) => (varying ? [[varying[1], varying] as const] : []))).values(),
  ];
  const { alphatest, vertex } = options;
  const parameters = unique(['RipplelabVaryings i', ...used.map(({ parameter }) => parameter)]);

  return [
    ...unique(used.map(({ uniform }) => uniform)),
    ...only(alphatest && !surface.uniforms.has(alphatest), `float ${alphatest};`),
    'struct RipplelabVaryings {',
    'float4 pos : SV_POSITION;',
    'float3 worldPos : WORLD_POSITION;',
    'float3 normal : NORMAL;',
    ...varyings.map(([type, name]) => `${type} ${name} : ${name}_;`),
    '};',

    `RipplelabVaryings ripplelab_vertex(${surface.mesh?.name ?? 'appdata_full'} v) {`,
    ...only(surface.hasCustomData, `${surface.input.name} customInput = (${surface.input.name})0;`),
    ...only(vertex, `${vertex}(v${surface.hasCustomData ? ', customInput' : ''});`),
    'appdata_full mesh = (appdata_full)0;',
    ...copyMesh(surface),
    'RipplelabVaryings o;',
    'o.pos = UnityObjectToClipPos(mesh.vertex);',
    'o.worldPos = mul(unity_ObjectToWorld, float4(mesh.vertex.xyz, 1)).xyz;',
    'o.normal = UnityObjectToWorldNormal(mesh.normal);',
    ...varyings.map(([, name, value]) => `o.${name} = ${value};`),
    'return o;',
    '}',

    `float4 ripplelab_fragment(${parameters.join(', ')}) : SV_Target {`,
    ...runSurface(surface, options, sources),
    ...(role === 'caster' ? ['return 0;'] : [...light(surface, options, role), ...finish(options, role)]),
    '}\n',
  ].join('\n');
}

function runSurface(surface: Surface, options: SurfaceOptions, sources: Map<string, InputSource>): string[] {
  const { input, output, writesNormal } = surface;
  return [
    'RipplelabSurfacePoint at = ripplelab_BeginSurface(i.worldPos, i.normal);',
    ...only(writesNormal, 'ripplelab_UseTangentSpace(i.normal, i.tangent);'),
    `${input.name} given = (${input.name})0;`,
    ...Array.from(sources, ([name, { value }]) => `given.${name} = ${value};`),
    `${output.name} o = (${output.name})0;`,
    `o.Normal.xyz = ${writesNormal ? 'float3(0, 0, 1)' : 'i.normal'};`,
    ...only(
      output.fields.some(({ name }) => name === 'Occlusion'),
      'o.Occlusion = 1;',
    ),
    `${options.surface}(given, o);`,
    ...only(options.alphatest, `clip(o.Alpha - ${options.alphatest});`),
    ...only(writesNormal, 'o.Normal.xyz = normalize(WorldNormalVector(given, o.Normal));'),
  ];
}

function light({ lighting }: Surface, { model, flags }: SurfaceOptions, role: PassRole): string[] {
  const isBase = role === 'base';
  const viewDir = only(
    lighting.takesViewDir,
    flags.has('halfasview') ? 'normalize(at.viewDir + at.lightDir)' : 'at.viewDir',
  );
  const args = lighting.takesGI ? ['o', ...viewDir, 'gi'] : ['o', 'at.lightDir', ...viewDir, 'atten'];
  const gathersGI = isBase && lighting.hasGIFunction;
  return [
    'UNITY_LIGHT_ATTENUATION(atten, i, at.worldPos)',
    ...only(lighting.takesGI, `UnityGI gi = ripplelab_DirectLight(at, ${gathersGI ? '1' : 'atten'});`),
    ...only(
      gathersGI,
      'UnityGIInput scene = ripplelab_GIInput(at, gi.light, atten);',
      `Lighting${model}_GI(o, scene, gi);`,
    ),
    `float4 c = Lighting${model}(${args.join(', ')});`,
    ...only(isBase && !lighting.takesGI, 'c.rgb += o.Albedo * ShadeSHPerPixel(normalize(at.normal), 0, at.worldPos);'),
    ...only(
      isBase && flags.has('noforwardadd') && !flags.has('novertexlights'),
      'c.rgb += o.Albedo * ripplelab_ExtraDiffuse(at);',
    ),
    ...only(isBase, 'c.rgb += o.Emission;'),
  ];
}

function finish({ finalcolor, blending, alphatest, flags }: SurfaceOptions, role: PassRole): string[] {
  const fogColor = role === 'add' || blending === 'additive' ? '(float3)0' : 'unity_FogColor';
  return [
    // A final colour function takes the place of fog.
    ...only(finalcolor, `${finalcolor}(given, o, c);`),
    ...only(!finalcolor && !flags.has('nofog'), `UNITY_FOG_LERP_COLOR(c, ${fogColor}, ripplelab_SurfaceFog(at));`),
    ...only(blending === 'opaque' && !alphatest && !flags.has('keepalpha'), 'c.a = 1;'),
    'return c;',
  ];
}
