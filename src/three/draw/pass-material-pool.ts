import type { CompiledShader, Program } from '../../format/shader.ts';
import type { View } from '../view/view.ts';
import { PassMaterial } from './pass-material.ts';

/** A share in a `PassMaterial`. */
export interface Lease {
  material: PassMaterial;
  release(): void;
}

const shared = /* @__PURE__ */ new WeakMap<Program, Map<number, { material: PassMaterial; users: number }>>();

/** The `PassMaterial` that all materials share for this program and these features. The last release disposes it. */
export function leaseShared(shader: CompiledShader, program: Program, features: number, view: View): Lease {
  const byFeatures = shared.get(program) ?? new Map();
  const entry = byFeatures.get(features) ?? { material: new PassMaterial(shader, program, features, view), users: 0 };
  shared.set(program, byFeatures.set(features, entry));
  entry.users++;
  return {
    material: entry.material,
    release() {
      if (--entry.users > 0) return;
      byFeatures.delete(features);
      entry.material.dispose();
    },
  };
}

/** For a material with clipping planes, which three.js works out again only when it meets another material. */
export function leaseOwn(shader: CompiledShader, program: Program, features: number, view: View): Lease {
  const material = new PassMaterial(shader, program, features, view);
  return { material, release: () => material.dispose() };
}
