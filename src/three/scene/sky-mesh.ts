import { FrontSide, type IUniform, Mesh, type Object3D, type ShaderMaterial, type Vector3 } from 'three';

/** three.js's `Sky`, which is a mesh and so is in neither `scene.background` nor `scene.environment`. */
export type SkyMesh = Mesh<Mesh['geometry'], ShaderMaterial>;

/** These follow the camera or the clock. Reflections are too blurred to show that clouds drift. */
const ALWAYS_CHANGING = ['time', 'pixelAngle', 'cameraDirection'];

/** Known by its uniforms, since copies of the class, such as drei's, have no flag. */
export function isSkyMesh(object: Object3D): object is SkyMesh {
  const { material } = object as Partial<SkyMesh>;
  // A sky is seen from inside, which quickly rules out most meshes.
  const uniforms = material?.side === FrontSide ? undefined : material?.uniforms;
  return uniforms?.turbidity !== undefined && uniforms.sunPosition !== undefined && uniforms.rayleigh !== undefined;
}

/** A copy of a sky around the origin, for a cube camera to draw. */
export class SkyProxy {
  readonly mesh = new Mesh();

  #watched: IUniform[] = [];
  #seen = new Float64Array(0);

  /** Takes on the sky's look, and says whether that has changed. */
  follow({ geometry, material }: SkyMesh): boolean {
    if (this.mesh.material !== material) {
      const { uniforms } = material;
      Object.assign(this.mesh, { geometry, material });
      this.#watched = Object.keys(uniforms).flatMap((name) => (ALWAYS_CHANGING.includes(name) ? [] : uniforms[name]));
      this.#seen = new Float64Array(3 * this.#watched.length).fill(Number.NaN);
    }
    const watched = this.#watched;
    const seen = this.#seen;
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
    try {
      draw();
    } finally {
      showSunDisc.value = value;
    }
  }
}

function componentOf(value: unknown, index: number): number {
  if (typeof value !== 'object' || value === null) return Number(value) || 0;
  if ('isColor' in value) return (value as Record<string, number>)['rgb'[index]];
  return 'isVector3' in value ? (value as Vector3).getComponent(index) : 0;
}
