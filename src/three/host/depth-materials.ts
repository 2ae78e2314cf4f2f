import { type Material, MeshDepthMaterial, MeshNormalMaterial, type MeshStandardMaterial, type Object3D } from 'three';

interface Substitutes {
  /** One for each kind of object, as three.js looks for a program again whenever the kind changes. */
  materials: (MeshDepthMaterial | MeshNormalMaterial | undefined)[];
  release: () => void;
}

/** Cheap materials with the shape of others, for the depth textures. Each lasts as long as its original. */
export class DepthMaterials {
  readonly #byOriginal = new Map<Material, Substitutes>();

  get(original: Material, object: Object3D, withNormals: boolean): Material {
    const { materials } = this.#byOriginal.get(original) ?? this.#track(original);
    const kind = 'isInstancedMesh' in object ? 1 : 'isSkinnedMesh' in object ? 2 : 'isBatchedMesh' in object ? 3 : 0;
    const index = 2 * kind + Number(withNormals);
    materials[index] ??= withNormals ? new MeshNormalMaterial() : new MeshDepthMaterial({ colorWrite: false });

    const substitute = materials[index];
    const { side, alphaTest, map, alphaMap, displacementMap, displacementScale, displacementBias } =
      original as Partial<MeshStandardMaterial> & Material;
    const cutMap = (alphaTest > 0 && map) || null;
    const depth = substitute as MeshDepthMaterial;
    if (substitute.side !== side || substitute.displacementMap !== (displacementMap ?? null))
      substitute.needsUpdate = true;
    substitute.side = side;
    substitute.displacementMap = displacementMap ?? null;
    substitute.displacementScale = displacementScale ?? 1;
    substitute.displacementBias = displacementBias ?? 0;
    if (!withNormals) {
      if (depth.map !== cutMap) depth.needsUpdate = true;
      depth.alphaTest = alphaTest;
      depth.map = cutMap;
      depth.alphaMap = (alphaTest > 0 && alphaMap) || null;
    }
    return substitute;
  }

  dispose(): void {
    for (const { release } of this.#byOriginal.values()) release();
  }

  #track(original: Material): Substitutes {
    const substitutes: Substitutes = {
      materials: [],
      release: () => {
        original.removeEventListener('dispose', substitutes.release);
        this.#byOriginal.delete(original);
        for (const material of substitutes.materials) material?.dispose();
      },
    };
    original.addEventListener('dispose', substitutes.release);
    this.#byOriginal.set(original, substitutes);
    return substitutes;
  }
}
