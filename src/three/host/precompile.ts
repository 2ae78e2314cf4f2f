// `renderer.compile` shows a material neither its object nor its scene, only three.js's summary of them. The programs
// that the first frame will need are worked out from that.
import {
  BufferAttribute,
  BufferGeometry,
  type Material,
  Mesh,
  NoToneMapping,
  OrthographicCamera,
  type WebGLProgramParametersWithUniforms as Summary,
} from 'three';
import { awaitPrograms } from '../adapter/programs.ts';
import { CASTER_KEYWORDS, type DrawnMaterial } from '../draw/material-passes.ts';
import type { PassVariants } from '../draw/pass-variants.ts';
import { EXP2_FOG, LINEAR_FOG } from '../scene/fog-values.ts';
import { LIGHT_KEYWORDS } from '../scene/light.ts';
import { HAS_EXTRAS } from '../scene/lights.ts';
import { FEATURES, morphFeatures, toneMappingOf } from '../values/features.ts';
import type { View } from '../view/view.ts';

const { directional, point, spot } = LIGHT_KEYWORDS;

/** Starts compiling the material's programs, and makes `compileAsync` wait for them. `view` may be any. */
export function precompile(material: DrawnMaterial, summary: Summary, view: View): void {
  const { renderer, offscreen, copier, depthBuffer } = view.context;
  // How many planes a program has is known only as it is drawn.
  if (summary.numClippingPlanes > 0 || renderer.clippingPlanes.length > 0 || material.clippingPlanes?.length) return;

  const programs = new Set<Material>([copier.program()]);
  const add = (pass: PassVariants, keywords: number, features: number): void => {
    try {
      pass.select(keywords, features, view);
      programs.add(pass.material);
    } catch {
      // These keywords are a guess. If a draw does need a variant that is missing, it says so.
    }
  };

  const { passes } = material;
  const reversed = depthBuffer === 'reversed' ? FEATURES.REVERSED_DEPTH : 0;
  const logarithmic = depthBuffer === 'logarithmic' ? FEATURES.LOG_DEPTH : 0;
  const object = objectFeaturesIn(summary) | reversed;
  const lights = lightKeywordsIn(summary);
  const toneMapping = toneMappingOf(passes.colorFeatures(summary.toneMapping));
  const grabs = passes.traits.readsOpaqueTexture || passes.steps.some(({ kind }) => kind === 'grab');
  if (grabs || summary.fog) programs.add(copier.program(toneMapping));
  for (const step of passes.steps) {
    if (step.kind === 'grab' || step.pass.role === 'caster') continue;
    const features = object | logarithmic | passes.colorFeatures(summary.toneMapping);
    for (const keywords of lights[step.pass.role]) add(step, keywords, features);
  }
  for (const caster of material.castsShadow ? passes.casters : []) {
    add(caster, CASTER_KEYWORDS | directional.lit, object | passes.colorFeatures(NoToneMapping));
  }
  for (const { passes } of material.blitMaterials) {
    const features = FEATURES.SCREEN | reversed | passes.colorFeatures(NoToneMapping);
    for (const step of passes.steps) if (step.kind === 'draw') add(step, directional.lit, features);
  }
  for (const { passes } of material.offscreenMaterials) {
    const features = reversed | logarithmic | passes.colorFeatures(NoToneMapping);
    for (const step of passes.steps) {
      if (step.kind === 'draw') for (const keywords of lights.base) add(step, keywords, features);
    }
  }

  const geometry = new BufferGeometry().setAttribute('position', new BufferAttribute(new Float32Array(9), 3));
  renderer.compile(new Mesh(geometry, [...programs]), new OrthographicCamera());
  // That left three.js with the wrong lights for the rest of its own `compile`. The end of a render restores them.
  offscreen.finish();
  awaitPrograms(renderer, material, [...programs]);
}

function objectFeaturesIn(summary: Summary): number {
  const { morphTargetsCount, morphTargets, morphNormals, morphColors } = summary;
  return (
    morphFeatures(morphTargetsCount, morphTargets, morphNormals, morphColors) |
    (summary.skinning ? FEATURES.SKINNED : 0) |
    (summary.instancing ? FEATURES.INSTANCED : 0) |
    (summary.instancingColor ? FEATURES.INSTANCE_COLOR : 0) |
    (summary.instancingMorph ? FEATURES.INSTANCE_MORPHS : 0) |
    (summary.batching ? FEATURES.BATCHED : 0) |
    (summary.batchingColor ? FEATURES.BATCH_COLOR : 0)
  );
}

/** The scene keywords that each kind of pass may be drawn with. */
function lightKeywordsIn(summary: Summary): Record<'base' | 'add', number[]> {
  const { numDirLights, numPointLights, numSpotLights, shadowMapEnabled } = summary;
  const { numSunLights = 0 } = summary as { numSunLights?: number };
  const extras = [
    ...(numDirLights + numSunLights > 1 ? [directional] : []),
    ...(numPointLights > 0 ? [point] : []),
    ...(numSpotLights > 0 ? [spot] : []),
  ];
  const scene = (summary.fog ? (summary.fogExp2 ? EXP2_FOG : LINEAR_FOG) : 0) | (extras.length > 0 ? HAS_EXTRAS : 0);
  const casesOf = ({ lit, shadowed }: typeof point): number[] =>
    shadowMapEnabled ? [scene | lit, scene | lit | shadowed] : [scene | lit];
  return { base: casesOf(directional), add: extras.flatMap(casesOf) };
}
