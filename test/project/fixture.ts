import { memoryFiles } from '../../src/project/files.ts';
import { Workspace } from '../../src/project/workspace.ts';
import { shaderOf } from '../cli/support.ts';

export const SHADER_GUID = '12345678901234567890123456789e12';
export const TEXTURE_GUID = 'abcdefabcdefabcdefabcdefabcdef01';

/** Red is the tint, green the texture's green at its tiling, and blue tells the keyword. */
export const TINTED = shaderOf(
  `float green = tex2D(_Map, TRANSFORM_TEX(i.uv, _Map)).g;
  #ifdef GLOW
    return float4(_Tint.r, green, _Gain, 1);
  #else
    return float4(_Tint.r, green, 0, 1);
  #endif
  `,
  {
    properties: '_Tint ("Tint", Color) = (1,1,1,1) _Gain ("Gain", Float) = 1 _Map ("Map", 2D) = "black" {}',
    declarations: '#pragma shader_feature GLOW\n#include "lib/Uniforms.cginc"',
  },
);
export const UNIFORMS = 'float4 _Tint, _Map_ST; float _Gain; sampler2D _Map;';

export const MATERIAL = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!114 &-123
MonoBehaviour:
  version: 7
--- !u!21 &2100000
Material:
  m_Name: Water
  m_Shader: {fileID: 4800000, guid: ${SHADER_GUID}, type: 3}
  m_ValidKeywords:
  - GLOW
  m_InvalidKeywords: []
  m_CustomRenderQueue: 3100
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:
    - _Map:
        m_Texture: {fileID: 2800000, guid: ${TEXTURE_GUID}, type: 3}
        m_Scale: {x: 2, y: 0.5}
        m_Offset: {x: 0, y: 0.25}
    - _Stale:
        m_Texture: {fileID: 2800000, guid: 99999999999999999999999999999999, type: 3}
    m_Ints: []
    m_Floats:
    - _Gain: 0.6
    - _Tint: 7
    m_Colors:
    - _Tint: {r: 0.2, g: 0, b: 0, a: 1}
`;

export const meta = (guid, rest = '') => `fileFormatVersion: 2\nguid: ${guid}\n${rest}`;

/** The text files of a small Unity project. Its texture, `Assets/Textures/ramp.png`, is the caller's to add. */
export const PROJECT = {
  'Assets/Shaders/Tinted.shader': TINTED,
  'Assets/Shaders/Tinted.shader.meta': meta(SHADER_GUID),
  'Assets/Shaders/Lib/Uniforms.cginc': UNIFORMS,
  'Assets/Textures/ramp.png.meta': meta(
    TEXTURE_GUID,
    'TextureImporter:\n  mipmaps:\n    enableMipMap: 0\n  textureSettings:\n    filterMode: -1\n    wrapU: 2\n    wrapV: 1\n',
  ),
  'Assets/Materials/Water.mat': MATERIAL,
};

export const PATH = '/home/game/Assets/Materials/Water.mat';

export const SETTINGS = 'ProjectSettings/ProjectSettings.asset';
const GAMMA = 'PlayerSettings:\n  m_ActiveColorSpace: 0\n';

/** The project in memory. A change to `undefined` takes a file away. */
export function workspaceWith(changes = {}) {
  const files = Object.entries({ ...PROJECT, 'Assets/Textures/ramp.png': '', [SETTINGS]: GAMMA, ...changes });
  const present = files.filter(([, content]) => content !== undefined);
  return new Workspace(
    memoryFiles(new Map(present.map(([path, content]) => [`/home/game/${path}`, Buffer.from(content)]))),
  );
}

export function writeProject(sandbox) {
  for (const [path, text] of Object.entries(PROJECT)) sandbox.write(path, text);
  sandbox.paint('Assets/Textures/ramp.png', 4, 64, (_, v) => [0, v, 0]);
}

/** What that material shows at a uv. */
export const materialColor = (_, v) => [0.2, 0.25 + 0.5 * v, 0.6];
