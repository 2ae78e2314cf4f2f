import { extensionOf } from '../effects/reflection/reflection.ts';
import { loadImage, nameOf } from '../three/asset/image.ts';
import { assembleMaterial } from '../three/asset/material.ts';
import { toTexture } from '../three/asset/texture.ts';
import type { UnityMaterial } from '../three/index.ts';
import { createFilm } from '../webgl/offline.ts';
import { basinSubject } from './basin.ts';
import { effectMaterial } from './effect.ts';
import type { EffectChoice, FrameSource, Job, Size } from './job.ts';
import { withLoopsKept } from './loops.ts';
import { EFFECT_PICTURES, PICTURE_OPTIONS, sample } from './pictures/samples.ts';
import { Pond } from './pond.ts';
import { IMAGE_SAMPLING, isImageEffect, PICTURE_TEXTURES, WAVE_TEXTURE } from './settings.ts';
import { Stage } from './stage.ts';
import { meshSubject, modelSubject, type Subject } from './subject.ts';

type Draw = (time: number) => Uint8Array;

const DEFAULT_SIZE: Size = [512, 512];

export async function openFrameSource(job: Job): Promise<FrameSource> {
  const given = job.image === undefined ? undefined : await loadImage(job.image);
  const image = given ?? ('effect' in job.source ? await useSample(job.source.effect, job.size) : undefined);
  const size: Size =
    job.size ?? (image ? [image.width, Math.round(image.height * (1 + roomBeneath(job)))] : DEFAULT_SIZE);
  const needsScene = job.mesh !== 'screen' || job.camera || job.light || job.ambient;
  const warnings: string[] = [];
  const draw =
    'effect' in job.source && !needsScene
      ? await asOnPage(job.source.effect, job, image, size)
      : await onStage(job, image, size, warnings);
  return { size, warnings, pixels: (time) => (job.opaque ? withoutAlpha(draw(time)) : draw(time)) };
}

/** A reflection may run on beneath its picture. */
function roomBeneath({ source }: Job): number {
  if (!('effect' in source) || source.effect.name !== 'reflection') return 0;
  return extensionOf({ waterline: 0, extend: null, ...source.effect.options });
}

/** An effect that is given no picture is shown on one of ours, cropped to the size unless it is a sheet of frames. */
async function useSample(effect: EffectChoice, size?: Size): Promise<ImageBitmap | undefined> {
  if (effect.name === 'transition') return sample('dusk');
  const name = EFFECT_PICTURES[effect.name];
  const image = name && sample(name);
  const layout = PICTURE_OPTIONS[effect.name];
  effect.options = { ...layout, ...effect.options };
  if (!image || !size || effect.name === 'sprite') return image;
  const scale = Math.min(image.width / size[0], image.height / size[1]);
  const [width, height] = size.map((side) => Math.max(1, Math.round(side * scale)));
  // The samples have their subject right of the middle.
  return createImageBitmap(image, 0.75 * (image.width - width), (image.height - height) / 2, width, height);
}

async function asOnPage(
  { name, options }: EffectChoice,
  { drops }: Job,
  image: ImageBitmap | undefined,
  [width, height]: Size,
): Promise<Draw> {
  const film = await createFilm(name, image, { width, height, options, drops });
  return (time) => {
    film.draw(time);
    return new Uint8Array(film.pixels().buffer);
  };
}

async function onStage(job: Job, image: ImageBitmap | undefined, size: Size, warnings: string[]): Promise<Draw> {
  const stage = new Stage(job);
  stage.renderer.debug.onShaderError = (gl, program, ...shaders) => {
    const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
    throw new Error(`the browser rejected this shader: ${logs.join(' ').trim()}`);
  };
  const largest = stage.renderer.capabilities.maxTextureSize;
  if (image && Math.max(image.width, image.height) > largest) {
    throw new Error(`the image is ${image.width}x${image.height}; this browser takes at most ${largest} a side`);
  }
  const picture = image ? await toTexture(image, IMAGE_SAMPLING) : null;
  stage.setSize(...size);
  stage.setBackdrop(picture);
  stage.setSubject(await subjectOf(job));
  if (job.camera) stage.setCamera(job.camera);
  if (job.light) stage.setLight(job.light);
  if (job.ambient) stage.setAmbient(job.ambient);

  const { source } = job;
  const onFailure = (name: string, cause: string): void => {
    if (job.required?.includes(name)) throw new Error(cause);
    warnings.push(`${cause}; \`${name}\` keeps the shader's default`);
  };
  const material =
    'effect' in source
      ? await effectMaterial(source.effect)
      : await assembleMaterial({ ...source.material, shader: withLoopsKept(source.material.shader) }, {}, onFailure);
  material.rawAlpha = true;
  const emptySlots = PICTURE_TEXTURES.filter((name) => material.has(name) && !material.get(name));
  stage.setMaterial(material);
  if (picture) for (const name of emptySlots) material.set(name, picture);
  else if (emptySlots.includes('_MainTex')) keepModelTextures(stage.subject, material);

  const pond = pondFor(job, stage, size);
  if (pond) material.set(WAVE_TEXTURE, pond.texture);
  return (time) => {
    pond?.advance(time);
    stage.draw(time);
    return stage.pixels();
  };
}

function pondFor({ source, drops, mesh }: Job, { renderer }: Stage, size: Size): Pond | undefined {
  const options = 'effect' in source && source.effect.name === 'ripples' ? source.effect.options : undefined;
  if (!options && drops.length === 0) return undefined;
  const pond = new Pond(renderer, mesh === 'screen' ? size : DEFAULT_SIZE, options);
  for (const drop of drops) pond.add(drop);
  return pond;
}

async function subjectOf({ mesh, source, waterWidth: width }: Job): Promise<Subject> {
  if (mesh === 'scene')
    return basinSubject({ width, isDry: 'material' in source && isImageEffect(source.material.shader) });
  if (typeof mesh === 'string') return meshSubject(mesh);
  return modelSubject(await (await fetch(mesh.model)).arrayBuffer(), nameOf(mesh.model));
}

/** Each part of a model shows its own base-colour texture, as it would on import into Unity. */
function keepModelTextures({ modelTextures }: Subject, material: UnityMaterial): void {
  for (const [mesh, texture] of modelTextures ?? []) {
    if (texture) mesh.material = material.clone().set('_MainTex', texture);
  }
}

function withoutAlpha(pixels: Uint8Array): Uint8Array {
  for (let at = 3; at < pixels.length; at += 4) pixels[at] = 255;
  return pixels;
}
