// Unity's own shaders have no file in a project. A material names one by a file id, or by a package's GUID.
import { builtInSource, type Family } from '../../compiler/library/families.ts';
import legacyParticles from './legacy-particles.shader?raw';
import particles from './particles.shader?raw';
import proceduralSky from './procedural-sky.shader?raw';
import skybox from './skybox.shader?raw';
import sprite from './sprite.shader?raw';
import terrain from './terrain.shader?raw';
import unlit from './unlit.shader?raw';
import vertexLitParticles from './vertex-lit-particles.shader?raw';

const FAMILIES: readonly Family[] = [
  [/Particles\/VertexLit/, vertexLitParticles],
  [/^(Legacy Shaders|Mobile)\/Particles\/|^FX\/Flare/, legacyParticles],
  [/Particles\//, particles],
  [/^Skybox\/Procedural/, proceduralSky],
  [/Skybox/, skybox],
  [/Sprite|^G?UI\//, sprite],
  [/^Unlit\/|^Mobile\/Unlit|Soft Edge Unlit/, unlit],
  [/Terrain/, terrain],
];

const under = (folder: string, names: Record<string, string>): [string, string][] =>
  Object.entries(names).map(([id, name]) => [id, `${folder}/${name}`]);

const URP = 'Universal Render Pipeline';

/** By file id for the engine's shaders, and by GUID for those of its packages. */
export const BUILT_IN_NAMES: ReadonlyMap<string, string> = new Map([
  ...Object.entries({ 45: 'Standard (Specular setup)', 46: 'Standard', 47: 'Autodesk Interactive', 101: 'FX/Flare' }),
  ...under('Legacy Shaders', {
    ...{ 1: 'Diffuse Fast', 2: 'Bumped Diffuse', 3: 'Specular', 4: 'Bumped Specular', 5: 'Diffuse Detail' },
    ...{ 6: 'VertexLit', 7: 'Diffuse', 8: 'Parallax Diffuse', 9: 'Parallax Specular', 100: 'Decal' },
  }),
  ...under('Legacy Shaders/Self-Illumin', {
    ...{ 10: 'Diffuse', 11: 'Bumped Diffuse', 12: 'Specular', 13: 'Bumped Specular', 14: 'VertexLit' },
    ...{ 15: 'Parallax Diffuse', 16: 'Parallax Specular' },
  }),
  ...under('Legacy Shaders/Reflective', {
    ...{ 20: 'Diffuse', 21: 'Bumped Diffuse', 22: 'Specular', 23: 'Bumped Specular', 24: 'VertexLit' },
    ...{ 25: 'Bumped Unlit', 26: 'Bumped VertexLit', 27: 'Parallax Diffuse', 28: 'Parallax Specular' },
  }),
  ...under('Legacy Shaders/Transparent', {
    ...{ 30: 'Diffuse', 31: 'Bumped Diffuse', 32: 'Specular', 33: 'Bumped Specular', 34: 'VertexLit' },
    ...{ 35: 'Parallax Diffuse', 36: 'Parallax Specular' },
  }),
  ...under('Legacy Shaders/Lightmapped', {
    40: 'VertexLit',
    41: 'Diffuse',
    42: 'Bumped Diffuse',
    43: 'Specular',
    44: 'Bumped Specular',
  }),
  ...under('Legacy Shaders/Transparent/Cutout', {
    ...{ 50: 'VertexLit', 51: 'Diffuse', 52: 'Bumped Diffuse', 53: 'Specular', 54: 'Bumped Specular' },
    10512: 'Soft Edge Unlit',
  }),
  ...under('Skybox', { 103: 'Cubemap', 104: '6 Sided', 106: 'Procedural', 108: 'Panoramic' }),
  ...under('Legacy Shaders/Particles', {
    ...{ 200: 'Additive', 201: '~Additive-Multiply', 202: 'Additive (Soft)', 203: 'Alpha Blended', 204: 'Blend' },
    ...{ 205: 'Multiply', 206: 'Multiply (Double)', 207: 'Alpha Blended Premultiply', 208: 'VertexLit Blended' },
    209: 'Anim Alpha Blended',
  }),
  ...under('Particles', { 210: 'Standard Surface', 211: 'Standard Unlit' }),
  ...under('Nature/Terrain', { 10505: 'Diffuse', 10620: 'Specular', 10623: 'Standard' }),
  ...under('Mobile', {
    ...{ 10700: 'Skybox', 10701: 'VertexLit', 10703: 'Diffuse', 10704: 'Bumped Diffuse', 10705: 'Bumped Specular' },
    ...{ 10706: 'Bumped Specular (1 Directional Realtime Light)', 10707: 'VertexLit (Only Directional Lights)' },
    10708: 'Unlit (Supports Lightmap)',
  }),
  ...under('Mobile/Particles', {
    10720: 'Additive',
    10721: 'Alpha Blended',
    10722: 'VertexLit Blended',
    10723: 'Multiply',
  }),
  ...under('Unlit', { 10750: 'Transparent', 10751: 'Transparent Cutout', 10752: 'Texture', 10755: 'Color' }),
  ...under('Sprites', { 10753: 'Default', 10757: 'Mask', 10800: 'Diffuse' }),
  ...under('UI', {
    10760: 'Unlit/Transparent',
    10762: 'Unlit/Text',
    10770: 'Default',
    10782: 'Default Font',
    10783: 'DefaultETC1',
  }),
  ['10101', 'GUI/Text Shader'],
  ...under(URP, {
    '933532a4fcc9baf4fa0491de14d08ed7': 'Lit',
    '8d2bb70cbf9db8d4da26e15b26e74248': 'Simple Lit',
    ee7e4c9a5f6364b688a332c67fc32cca: 'Complex Lit',
    '0ca6dca7396eb48e5849247ffd444914': 'Baked Lit',
    '650dd9526735d5b46b79224bc6e94025': 'Unlit',
    '69c1f799e772cb6438f56c23efccb782': 'Terrain/Lit',
    b7839dad95683814aa64166edc107ae2: 'Particles/Lit',
    '8516d7a69675844a7a0b7095af7c46af': 'Particles/Simple Lit',
    '0406db5a14f94604a8c57ccfbc9f3b46': 'Particles/Unlit',
    e260cfa7296ee7642b167f1eb5be5023: '2D/Sprite-Lit-Default',
    '13c02b14c4d048fa9653293d54f6e0e1': '2D/Sprite-Unlit-Default',
  }),
]);

const BARK = 'Legacy Shaders/Bumped Diffuse';
const LEAVES = 'Legacy Shaders/Transparent/Cutout/Diffuse';

/** Shaders that lean on a part of Unity that is not here, and the nearest that does not. */
const STAND_INS = new Map(
  Object.entries({
    10509: ['Nature/Tree Soft Occlusion Bark', BARK],
    10511: ['Nature/Tree Soft Occlusion Leaves', LEAVES],
    10600: ['Nature/Tree Creator Bark', BARK],
    10601: ['Nature/Tree Creator Leaves', LEAVES],
    10606: ['Nature/Tree Creator Leaves Fast', LEAVES],
    10764: ['UI/Lit/Transparent', 'Sprites/Diffuse'],
    14000: ['Nature/SpeedTree', LEAVES],
    14001: ['Nature/SpeedTree Billboard', LEAVES],
    14002: ['Nature/SpeedTree8', LEAVES],
    '0f4122b9a743b744abe2fb6a0a88868b': [`${URP}/Nature/SpeedTree7`, LEAVES],
    '5ec81c81908db34429b4f6ddecadd3bd': [`${URP}/Nature/SpeedTree7 Billboard`, LEAVES],
    '99134b1f0c27d54469a840832a28fadf': [`${URP}/Nature/SpeedTree8`, LEAVES],
    '9920c1f1781549a46ba081a2a15a16ec': [`${URP}/Nature/SpeedTree8_PBRLit`, LEAVES],
    '6e4ae4064600d784cac1e41a9e6f2e59': ['HDRP/Lit', `${URP}/Lit`],
    c4edd00ff2db5b24391a4fcb1762e459: ['HDRP/Unlit', `${URP}/Unlit`],
  }),
);

export const BUILT_IN_GUID = /^0{16}[def]0{15}$/;

export interface BuiltInShader {
  name: string;
  source: string;
  /** The shader that the material asks for, if this one only stands in for it. */
  insteadOf?: string;
}

export function findBuiltIn(guid: string, fileId: string): BuiltInShader | undefined {
  const key = BUILT_IN_GUID.test(guid) ? fileId : guid.toLowerCase();
  const [insteadOf, name = BUILT_IN_NAMES.get(key)] = STAND_INS.get(key) ?? [];
  const source = name && builtInSource(name, FAMILIES);
  return name && source ? { name, source, insteadOf } : undefined;
}
