// A way to provoke each code: [code, severity, part of the message, files].
// The first file is opened, inside the project of test/project/fixture.ts. `‸` marks where the diagnostic must point.
import { graph, node, property, subgraphNode } from '../graph/build.ts';
import { fragment, shaderAround } from '../hlsl/support.ts';
import { MATERIAL, meta, SETTINGS, SHADER_GUID, TEXTURE_GUID } from '../project/fixture.ts';
import { pass, program, shader } from '../unity/sources.ts';

const [ERROR, WARNING] = ['error', 'warning'];
const BUILT_IN = '0000000000000000f000000000000000';
const PLAIN = fragment('return 0;');

const file = (text) => ({ 'Assets/a.shader': text });
const lab = (passes = pass(), options = {}) => file(shader(passes, options));
const hlsl = (code) => file(shaderAround(code));
const above = (code) => hlsl(`${code}\n${PLAIN}`);
const body = (code) => hlsl(fragment(code));
const surface = (pragma, parameters = 'Input i, inout SurfaceOutput o') =>
  `CGPROGRAM\n#pragma ${pragma}\nstruct Input { float3 worldPos; };\nvoid surf(${parameters}) { }\nENDCG`;

const graphFile = (text) => ({ 'Assets/a.shadergraph': text });
const markedAt = (id, text) => graphFile(text.replace(`"m_ObjectId": "${id}`, `"m_ObjectId": "‸${id}`));
const atNode = (end) => markedAt(end.from.id, graph({ BaseColor: end }));
const atProperty = (end) => markedAt(end.from.Property.id, graph({ BaseColor: end }));
const atTarget = (target) => graphFile(graph({}, target).replace(/SubTarget",\s*"m_ObjectId": "/, '$&‸'));

function looped() {
  const sine = node('Sine', { In: 0 });
  sine.from.wires.push({ ...sine, to: 0 });
  return sine;
}

const material = (text, others = {}) => ({ 'Assets/Materials/Water.mat': text, ...others });
const onBuiltIn = (id) => material(MATERIAL.replace(`4800000, guid: ${SHADER_GUID}`, `${id}, guid: ‸${BUILT_IN}`));
const atTexture = (others) => material(MATERIAL.replace(TEXTURE_GUID, '‸$&'), others);
const atShader = (others) => material(MATERIAL.replace(SHADER_GUID, '‸$&'), others);
const TEXTURE = 'Assets/Textures/ramp.png';
const importer = (lines) => ({ [`${TEXTURE}.meta`]: meta(TEXTURE_GUID, `TextureImporter:\n${lines}\n`) });
const POINTER = 'version https://git-lfs.github.com/spec/v1\n';

const MISUSED_FOG = `#pragma multi_compile_fog
#include "UnityCG.cginc"
struct v2f { float4 pos : SV_POSITION; };
float4 frag(v2f i) : SV_Target { float4 color = 1; UNITY_APPLY_FOG(i.‸fogCoord, color); return color; }`;

// biome-ignore format: one case on each line
export const CASES = [
  ['lfs-pointer', ERROR, 'run `git lfs pull`', file(`‸${POINTER}`)],
  ['lfs-pointer', WARNING, '`_Map` is ramp.png, which is only a Git LFS pointer', atTexture({ [TEXTURE]: POINTER })],
  ['limit', ERROR, 'more than the limit of 16000 values', above('float4 ‸a[5000];')],
  ['merge-conflict', ERROR, 'conflict markers', lab(`‸<<<<<<< HEAD\n${pass()}\n=======\n>>>>>>> theirs`)],
  ['syntax', ERROR, 'expected an expression, but found `;`', body('return 1 + ‸;')],
  ['unsupported', ERROR, 'no geometry stage', above('#pragma ‸geometry g')],
  ['unsupported', WARNING, 'this property is left out', lab(pass(), { properties: '_A ("A", ‸CubeArray) = "" {}' })],

  ['empty-file', ERROR, 'the file is empty', file('‸')],
  ['full-width-character', ERROR, 'write `(`', lab(pass('Color ‸（1, 1, 1, 1)'))],
  ['ignored-command', WARNING, 'no `Conservative` setting', lab(pass('‸Conservative True'))],
  ['lost-line-breaks', ERROR, 'the line breaks were lost', file(shader(pass('‸// the pass')).replaceAll('\n', ' '))],
  ['misplaced-program', ERROR, '`CGPROGRAM` belongs in a Pass', lab(pass(), { after: `‸${program()}` })],
  ['not-a-shader', ERROR, 'found `float4`', file('‸float4 tint;')],
  ['repeated-property', WARNING, '`_A` is already declared', lab(pass(), { properties: '_A ("", Float) = 0 ‸_A ("", Float) = 1' })],
  ['second-program', ERROR, 'a Pass holds one program', lab(`Pass { ${program()}\n‸${program()} }`)],
  ['trailing-text', WARNING, '`Pass` and all after it is ignored', file(`${shader()}\n‸Pass { }`)],
  ['unknown-queue', WARNING, 'did you mean `Transparent`', lab(`Tags { "Queue" = ‸"Transparant" } ${pass()}`)],
  ['unknown-word', ERROR, 'did you mean `ZWrite`', lab(pass('‸ZWrit Off'))],
  ['unterminated', ERROR, 'no closing `ENDCG`', lab('Pass { ‸CGPROGRAM }')],

  ['feature-dropped', WARNING, 'drawn without fog', hlsl(MISUSED_FOG)],
  ['no-pass', ERROR, 'no pass that a forward renderer draws', file(`Shader "A" { ‸SubShader { ${pass('Tags { "LightMode" = "Deferred" }')} } }`)],
  ['no-subshader', ERROR, 'has no SubShader', file('Shader ‸"A" { Fallback "Diffuse" }')],
  ['program-outside-pass', ERROR, 'must stand inside a Pass', lab(`‸${program()}`)],
  ['skipped-subshader', WARNING, 'a later SubShader is used', lab(pass('', '#pragma ‸geometry g'), { after: `SubShader { ${pass()} }` })],
  ['surface-in-pass', ERROR, 'move it out of this Pass', lab(`Pass { ${surface('‸surface surf Lambert')} }`)],
  ['unknown-light-mode', WARNING, 'the LightMode `Outline`', lab(`${pass()} Pass { Tags { "LightMode" = "Outline" } ‸${program()} }`)],
  ['unknown-pass', ERROR, '"Standard" has no pass named "GLOW"', lab('UsePass ‸"Standard/GLOW"')],
  ['unknown-shader', ERROR, 'needs the shader "Lost"', lab('UsePass ‸"Lost/BASE"')],
  ['useless-fallback', WARNING, '"Lost" is neither built in nor in the project', lab(pass(), { after: 'Fallback ‸"Lost"' })],

  ['directive', ERROR, 'did you mean `define`', above('#‸defin A')],
  ['error-directive', ERROR, '#error too deep', above('#‸error too deep')],
  ['include-loop', ERROR, 'b.cginc → /home/game/Assets/b.cginc', { ...above('#include "b.cginc"'), 'Assets/b.cginc': '#include ‸"b.cginc"' }],
  ['macro', ERROR, '`HALF` takes 1 argument, not 2', above('#define HALF(x) (x / 2)\nstatic float a = ‸HALF(1, 2);')],
  ['missing-include', ERROR, 'cannot find the include file "Lost.cginc"', above('#include ‸"Lost.cginc"')],
  ['warning-directive', WARNING, '#warning too slow', above('#‸warning too slow')],

  ['arguments', ERROR, '`lerp` takes 3 arguments, not 2', body('return ‸lerp(1, 2);')],
  ['cg-only', WARNING, 'current Unity needs a cast to `float4`', body('float a = 1; return ‸float4(a);')],
  ['control-flow', ERROR, '`break` is outside any loop', body('‸break; return 0;')],
  ['declaration', ERROR, '`a` needs an initial value', body('const float ‸a; return 0;')],
  ['full-width', ERROR, 'use the ASCII `;`', body('return 0‸；')],
  ['index', ERROR, 'index 4 is outside `float4`', body('float4 a = 1; return a‸[4];')],
  ['not-assignable', ERROR, 'cannot assign to the constant `a`', body('const float a = 1; a ‸= 2; return a;')],
  ['not-constant', ERROR, 'must be a constant', above('int count; float a[‸count];')],
  ['precision', WARNING, 'no `double`', body('‸double a = 1; return a;')],
  ['range', ERROR, 'divides an integer by zero', body('return 1 ‸/ 0;')],
  ['recursion', ERROR, '`g` calls itself', hlsl(`float ‸g(float a) { return g(a); }\n${fragment('return g(1);')}`)],
  ['redefinition', ERROR, '`g` is already defined', above('float g() { return 1; } float ‸g() { return 2; }')],
  ['return', ERROR, '`frag` must return a `float4`', hlsl('float4 ‸frag() : SV_Target { }')],
  ['return', WARNING, 'not every path of `frag` returns', hlsl('float a; float4 ‸frag() : SV_Target { if (a) return 1; }')],
  ['sampler-state', WARNING, 'all axes wrap in the first way named', above('SamplerState ‸linear_clampU_repeatV;')],
  ['type', ERROR, 'cannot convert `float3` to `float4`', body('float3 a = 1; return ‸a;')],
  ['uniform-initializer', WARNING, 'write `static` before it', above('float ‸speed = 2;')],
  ['unknown-member', ERROR, '`float2` has no member `z`', body('float2 a = 1; return a.‸z;')],
  ['unknown-name', ERROR, 'did you mean `saturate`', body('return ‸saturat(1);')],

  ['entry-point', ERROR, 'the fragment function `frg` is not defined', file(shader().replace('fragment frag', '‸fragment frg'))],
  ['semantic', ERROR, '`vert` has no `SV_POSITION` output', above('float4 ‸vert() : TEXCOORD0 { return 0; }')],
  ['semantic', WARNING, 'no `TEXCOORD3` output', hlsl('float4 frag(float4 ‸a : TEXCOORD3) : SV_Target { return a; }')],
  ['surface-option', WARNING, 'did you mean `addshadow`', lab(surface('‸surface surf Lambert adshadow'))],
  ['surface-pragma', ERROR, 'needs a function and a lighting model', lab(surface('‸surface surf'))],
  ['surface-signature', ERROR, '`surf` must take', lab(surface('‸surface surf Lambert', 'float a'))],
  ['unfed-input', WARNING, "from Unity's motion vectors", hlsl(`sampler2D ‸_MotionVectorTexture;\n${fragment('return tex2D(_MotionVectorTexture, 0);')}`)],
  ['untessellated', WARNING, 'drawn with its own vertices', lab(surface('‸surface surf Lambert tessellate:edges'))],
  ['wrong-stage', ERROR, 'only in a fragment shader', above('float4 vert(float4 p : POSITION) : SV_POSITION { return ‸ddx(p); }')],

  ['approximated-target', WARNING, 'drawn as the universal one would draw it', atTarget('HDLit')],
  ['damaged-graph', ERROR, 'this graph is damaged', graphFile('{\n  "m_Nodes": [] ‸"m_Edges": []\n}')],
  ['graph-cycle', ERROR, 'port "In": its wires form a cycle: Sine → Sine', atNode(looped())],
  ['type-mismatch', ERROR, 'port "In": it needs a `float`', atNode(node('Sine', { In: property('_Map', {}, 'Texture2D') }))],
  ['unexposed-property', WARNING, '`_Wind` is not exposed', atProperty(property('_Wind', 2, 'Vector1', { m_GeneratePropertyBlock: false }))],

  ['binary-material', ERROR, 'Force Text', material('‸\0\0\0\x16\0\0')],
  ['built-in-shader', ERROR, 'built-in shader number 99999', onBuiltIn(99999)],
  ['built-in-texture', WARNING, "`_Map` is one of Unity's built-in textures", material(MATERIAL.replace(TEXTURE_GUID, `‸${BUILT_IN}`))],
  ['damaged-file', WARNING, "the texture gets Unity's default import settings", material(MATERIAL, importer('‸\tmipmaps: 0'))],
  ['damaged-material', ERROR, '`_Gain` needs a number', material(MATERIAL.replace('0.6', '‸much'))],
  ['guessed-shader', WARNING, 'Tinted.shader is taken by its properties', atShader({ 'Assets/Shaders/Tinted.shader.meta': meta('XSgbtiL+') })],
  ['import-setting', WARNING, '"Mirror Once", which is not applied', atTexture(importer('  textureSettings: {wrapU: 3}'))],
  ['missing-guid', ERROR, 'node "Foam": its subgraph is missing', atNode(subgraphNode('Foam', 'a'.repeat(32), {}, ['Out:Vector1']))],
  ['missing-guid', WARNING, 'ramp.png, which is not there', atTexture({ [TEXTURE]: undefined })],
  ['no-shader', ERROR, 'names no shader', material('Material:\n  m_Shader: ‸{fileID: 0}\n')],
  ['not-a-material', ERROR, 'holds no Unity material', material('‸Mesh:\n  m_Name: Plane\n')],
  ['set-by-script', WARNING, 'the shader lacks `_Wind`', { ...hlsl(`float _Wind; ${fragment('return _Wind;')}`), 'Assets/Wind.cs': 'Shader.SetGlobalFloat(‸"_Wind", 2);' }],
  ['stand-in-shader', WARNING, 'is drawn with "', onBuiltIn(10600)],
  ['texture-format', WARNING, 'a.mov, which is not an image', atTexture({ [`${TEXTURE}.meta`]: undefined, 'Assets/a.mov': '', 'Assets/a.mov.meta': meta(TEXTURE_GUID) })],
  ['unknown-color-space', WARNING, 'no colour space can be read', material(MATERIAL, { [SETTINGS]: '‸\0\0\0' })],
];

/** Errors about a whole file, which `ripplelab check` gives: [code, part of the message, file, its text, options]. */
// biome-ignore format: one case on each line
export const CHECK_CASES = [
  ['unreadable-file', 'lost.shader', 'lost.shader', undefined, {}],
  ['internal-error', 'a bug', 'buggy.shader', shader(), {}],
  ['link-failed', 'the browser rejected pass 0', 'greedy.shader', samplers(200), { link: true }],
];

/** A valid shader that reads more textures than a GPU can. */
function samplers(count) {
  const names = Array.from({ length: count }, (_, at) => `_Map${at}`);
  const sum = names.map((name) => `sum += tex2D(${name}, 0);`).join('\n');
  return shaderAround(`sampler2D ${names};\n${fragment(`float4 sum = 0; ${sum} return sum;`)}`);
}
