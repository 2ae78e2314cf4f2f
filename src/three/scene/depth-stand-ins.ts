import { type Material, MeshDepthMaterial, MeshNormalMaterial, type MeshStandardMaterial, type Object3D } from 'three';

interface StandIns {
  /** One for each kind of object, as three.js looks for a program again whenever the kind changes. */
  materials: (MeshDepthMaterial | MeshNormalMaterial | undefined)[];
  release: () => void;
}

/** Cheap materials with the shape of others, for the depth textures. Each lasts as long as its original. */
export class DepthStandIns {
  private readonly byOriginal = new Map<Material, StandIns>();

  get(original: Material, object: Object3D, withNormals: boolean): Material {
    const { materials } = this.byOriginal.get(original) ?? this.adopt(original);
    const kind = 'isInstancedMesh' in object ? 1 : 'isSkinnedMesh' in object ? 2 : 'isBatchedMesh' in object ? 3 : 0;
    const index = 2 * kind + Number(withNormals);
    materials[index] ??= withNormals ? new MeshNormalMaterial() : new MeshDepthMaterial({ colorWrite: false });

    const standIn = materials[index];
    const { side, alphaTest, map, alphaMap, displacementMap, displacementScale, displacementBias } =
      original as Partial<MeshStandardMaterial> & Material;
    const cutMap = (alphaTest > 0 && map) || null;
    const depth = standIn as MeshDepthMaterial;
    if (standIn.side !== side || standIn.displacementMap !== (displacementMap ?? null)) standIn.needsUpdate = true;
    standIn.side = side;
    standIn.displacementMap = displacementMap ?? null;
    standIn.displacementScale = displacementScale ?? 1;
    standIn.displacementBias = displacementBias ?? 0;
    if (!withNormals) {
      if (depth.map !== cutMap) depth.needsUpdate = true;
      depth.alphaTest = alphaTest;
      depth.map = cutMap;
      depth.alphaMap = (alphaTest > 0 && alphaMap) || null;
    }
    return standIn;
  }

  dispose(): void {
    for (const { release } of this.byOriginal.values()) release();
  }

  private adopt(original: Material): StandIns {
    const standIns: StandIns = {
      materials: [],
      release: () => {
        original.removeEventListener('dispose', standIns.release);
        this.byOriginal.delete(original);
        for (const material of standIns.materials) material?.dispose();
      },
    };
    original.addEventListener('dispose', standIns.release);
    this.byOriginal.set(original, standIns);
    return standIns;
  }
}
