export const NO_WEBGL2 =
  'This browser offers no WebGL2, so nothing can be drawn. Turning on hardware acceleration in its settings often helps.';

let isOffered: boolean | undefined;

export function hasWebGl2(): boolean {
  if (isOffered === undefined) {
    const gl = document.createElement('canvas').getContext('webgl2');
    gl?.getExtension('WEBGL_lose_context')?.loseContext();
    isOffered = Boolean(gl);
  }
  return isOffered;
}
