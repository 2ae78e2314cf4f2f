/** Global GLSL names that a host may declare around a program, as may any that starts with `host_`. */
export const HOST_NAMES: readonly string[] = [
  'position',
  'normal',
  'tangent',
  'color',
  'uv',
  'uv1',
  'uv2',
  'uv3',
  'skinIndex',
  'skinWeight',
  'instanceMatrix',
  'instanceColor',
  'modelMatrix',
  'modelViewMatrix',
  'viewMatrix',
  'projectionMatrix',
  'normalMatrix',
  'cameraPosition',
  'isOrthographic',
  'bindMatrix',
  'bindMatrixInverse',
  'boneTexture',
  'morphTexture',
  'morphTargetsTexture',
  'morphTargetsTextureSize',
  'morphTargetInfluences',
  'morphTargetBaseInfluence',
];

/** Macros that a host may define around a program. */
export const HOST_MACROS: readonly string[] = ['HOST_INPUTS', 'SHADER_TYPE', 'SHADER_NAME'];
