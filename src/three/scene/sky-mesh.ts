import { type IUniform, Mesh, type Object3D, type ShaderMaterial, type Vector3 } from 'three';

/** three.js's `Sky`, which is a mesh and so is in neither `scene.background` nor `scene.environment`. */
export type SkyMesh = Mesh<Mesh['geometry'], ShaderMaterial>;

/** These follow the camera or the clock. Reflections are too blurred to show that clouds drift. */
const RESTLESS = ['time', 'pixelAngle', 'cameraDirection'];

export function isSkyMesh(object: Object3D): object is SkyMesh {
  return 'isSky' in object;
}

/** A sky's material around the origin, for a cube camera to draw. */
export class SkyStandIn {
  readonly mesh = new Mesh();

  private watched: IUniform[] = [];
  private seen = new Float64Array(0);

  /** Takes on the sky's look, and says whether that has changed. */
  follow({ geometry, material }: SkyMesh): boolean {
    if (this.mesh.material !== material) {
      const { uniforms } = material;
      Object.assign(this.mesh, { geometry, material });
      this.watched = Object.keys(uniforms).flatMap((name) => (RESTLESS.includes(name) ? [] : uniforms[name]));
      this.seen = new Float64Array(3 * this.watched.length).fill(Number.NaN);
    }
    const { watched, seen } = this;
    let changed = false;
    for (let i = 0; i < seen.length; i++) {
      const { value } = watched[Math.floor(i / 3)];
      const before = seen[i];
      seen[i] = componentOf(value, i % 3);
      changed ||= seen[i] !== before;
    }
    return changed;
  }

  /** Calls `draw` with the sun's disc hidden: it is smaller than a texel, and would flicker as it moved. */
  withoutDisc(draw: () => void): void {
    const { showSunDisc = { value: 0 } } = (this.mesh.material as ShaderMaterial).uniforms;
    const { value } = showSunDisc;
    showSunDisc.value = 0;
    draw();
    showSunDisc.value = value;
  }
}

function componentOf(value: unknown, index: number): number {
  if (typeof value !== 'object' || value === null) return Number(value) || 0;
  if ('isColor' in value) return (value as Record<string, number>)['rgb'[index]];
  return 'isVector3' in value ? (value as Vector3).getComponent(index) : 0;
}
