import { type Field, type Type, typeName } from '../ir/types.ts';
import type { Surface } from './inspect.ts';

/** How one member of `Input` gets its value. */
export interface InputSource {
  /** In the fragment stage, where `i` holds the varyings and `at` is the `RipplelabSurfacePoint`. */
  value: string;
  /** A varying that it needs: its type, name, and value in the vertex stage. */
  varying?: [type: string, name: string, value: string];
  /** A global or a parameter of the fragment stage that it needs. */
  uniform?: string;
  parameter?: string;
}

const BY_NAME = new Map<string, InputSource>([
  ['worldPos', { value: 'at.worldPos' }],
  ['worldNormal', { value: 'at.normal' }],
  ['worldRefl', { value: 'reflect(-at.viewDir, at.normal)' }],
  // Multiplying on the left takes a world direction into the surface's space.
  ['viewDir', { value: 'normalize(mul(at.viewDir, ripplelab_SurfaceToWorld))' }],
  ['lightDir', { value: 'normalize(mul(at.lightDir, ripplelab_SurfaceToWorld))' }],
  ['screenPos', { value: 'i.screenPos', varying: ['float4', 'screenPos', 'ComputeScreenPos(o.pos)'] }],
  ...[0, 1, 2].map((row) => [`internalSurfaceTtoW${row}`, { value: `ripplelab_SurfaceToWorld[${row}]` }] as const),
]);

const FACING = 'float facing : VFACE';
const BY_SEMANTIC = new Map<string, InputSource>([
  ['COLOR', { value: 'i.color', varying: ['float4', 'color', 'mesh.color'] }],
  ['VFACE', { value: 'facing', parameter: FACING }],
  ['SV_ISFRONTFACE', { value: 'facing > 0', parameter: FACING }],
]);

const MESH_MEMBERS = new Map([
  ['POSITION', 'vertex'],
  ['NORMAL', 'normal'],
  ['TANGENT', 'tangent'],
  ['COLOR', 'color'],
  ['TEXCOORD', 'texcoord'],
  ['TEXCOORD1', 'texcoord1'],
  ['TEXCOORD2', 'texcoord2'],
  ['TEXCOORD3', 'texcoord3'],
]);

const semanticOf = ({ semantic = '' }: Field): string => semantic.toUpperCase().replace(/(?<!\d)0$/, '');

/** The lanes that a value of this type has. */
const lanes = ({ size }: Type): string => 'xyzw'.slice(0, size);

/** Nothing for a member that nobody fills, which stays zero. */
export function inputSource(field: Field, surface: Surface): InputSource | undefined {
  const known = BY_SEMANTIC.get(semanticOf(field)) ?? BY_NAME.get(field.name) ?? textureCoordinates(field, surface);
  if (known || !surface.hasCustomData) return known;
  const name = `custom_${field.name}`;
  return { value: `i.${name}`, varying: [typeName(field.type), name, `customInput.${field.name}`] };
}

/** `uv_MainTex` is the first uv set with that texture's tiling and offset, `uv2_MainTex` the second, and so on. */
function textureCoordinates({ name, type }: Field, { uniforms }: Surface): InputSource | undefined {
  const [, set, texture] = /^uv([2-4]?)([A-Za-z_]\w*)$/.exec(name) ?? [];
  if (!texture || !(texture.startsWith('_') || uniforms.has(texture))) return undefined;
  const channel = `texcoord${set ? Number(set) - 1 : ''}`;
  return {
    value: `float4(TRANSFORM_TEX(i.${channel}, ${texture}), 0, 0).${lanes(type)}`,
    varying: ['float2', channel, `mesh.${channel}.xy`],
    uniform: uniforms.has(`${texture}_ST`) ? undefined : `float4 ${texture}_ST;`,
  };
}

/** Statements that copy the user's vertex `v`, whatever its struct, into the `appdata_full` named `mesh`. */
export function copyMesh({ mesh }: Surface): string[] {
  if (!mesh) return ['mesh = v;'];
  return mesh.fields.flatMap((field) => {
    const member = MESH_MEMBERS.get(semanticOf(field));
    if (!member) return [];
    const shared = lanes(field.type).slice(0, member === 'normal' ? 3 : 4);
    return `mesh.${member}.${shared} = v.${field.name}.${shared};`;
  });
}
