import { Box3, Mesh, type MeshStandardMaterial, type Object3D, Sphere, type Texture } from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { primitive } from './meshes.ts';
import { DEFAULT_CAMERAS, FIELD_OF_VIEW, type MeshName, type Triple } from './settings.ts';

/** What a stage shows. */
export interface Subject {
  /** Absent for `screen`, which is no mesh but Unity's `Graphics.Blit`. */
  object?: Object3D;
  /** The meshes that wear the shader. With none, it is an image effect over all that was drawn. */
  surfaces: Mesh[];
  /** A good view of it. */
  camera: Triple;
  target: Triple;
  /** Of a ball around `target` that holds it. */
  radius: number;
  /** Seen behind it, and reflected in it. */
  sky?: Texture;
  /** A glTF model's base-colour textures. Its uvs start at the top. */
  modelTextures?: Map<Mesh, Texture | null>;
}

export function meshSubject(name: Exclude<MeshName, 'scene'>): Subject {
  const view = { camera: DEFAULT_CAMERAS[name], target: [0, 0, 0] as const };
  if (name === 'screen') return { ...view, surfaces: [], radius: 0 };
  const mesh = new Mesh(primitive(name));
  return { ...view, object: mesh, surfaces: [mesh], radius: boundsOf(mesh).radius };
}

export async function modelSubject(glb: ArrayBuffer, name: string): Promise<Subject> {
  const { scene } = await new GLTFLoader()
    .setMeshoptDecoder(MeshoptDecoder)
    .parseAsync(glb, '')
    .catch((cause: Error) => {
      const reason = /DRACO|KTX2/.exec(cause.message)
        ? 'Draco and KTX2 are not supported'
        : 'it is not a whole .glb file';
      throw new Error(`${name} cannot be shown: ${reason}`, { cause });
    });
  const surfaces = (scene?.getObjectsByProperty('isMesh', true) ?? []) as Mesh[];
  if (surfaces.length === 0) throw new Error(`${name} holds no mesh`);
  const { center, radius } = boundsOf(scene);
  const distance = radius / Math.sin((FIELD_OF_VIEW / 2) * (Math.PI / 180));
  return {
    object: scene,
    surfaces,
    camera: [center.x, center.y, -center.z - distance],
    target: [center.x, center.y, -center.z],
    radius,
    modelTextures: new Map(surfaces.map((mesh) => [mesh, (mesh.material as MeshStandardMaterial).map])),
  };
}

function boundsOf(object: Object3D): Sphere {
  return new Box3().setFromObject(object).getBoundingSphere(new Sphere());
}
