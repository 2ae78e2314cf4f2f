// What the CLI asks of the page that draws for it. Files are URLs that the CLI answers.
import type { FilmName } from '../effects/catalog.ts';
import type { MaterialAsset } from '../format/material.ts';
import type { MeshName, Triple } from './settings.ts';

export type Size = readonly [width: number, height: number];

export interface Drop {
  u: number;
  v: number;
  time: number;
}

export interface EffectChoice {
  name: FilmName;
  options: Record<string, unknown>;
}

export interface Job {
  source: { material: MaterialAsset } | { effect: EffectChoice };
  /** The textures that were asked for by name. Any other that cannot be read gets a warning and its slot's default. */
  required?: string[];
  image?: string;
  /** Without it, the image's. */
  size?: Size;
  mesh: MeshName | { model: string };
  waterWidth?: number;
  camera?: Triple;
  light?: Triple;
  ambient?: Triple;
  drops: Drop[];
  antialias: boolean;
  opaque: boolean;
}

export type VideoFormat = 'mp4' | 'webm';

/** Frames `first` to `last`, where frame n shows the time `start + n / fps`. */
export interface Clip {
  start: number;
  fps: number;
  first: number;
  last: number;
}

export function timeOf({ start, fps }: Clip, frame: number): number {
  return start + frame / fps;
}

/** A picture of a fixed size for any time. */
export interface FrameSource {
  size: Size;
  warnings?: string[];
  /** RGBA, top row first. */
  pixels(time: number): Uint8Array | Promise<Uint8Array>;
}

/** `window.studio`, in that page. It posts what it makes to `output?position=…`, as bytes. */
export interface Studio {
  open(job: Job): Promise<Pick<FrameSource, 'size' | 'warnings'>>;
  /** Posts RGBA, top row first. */
  draw(time: number): Promise<void>;
  /** Posts the file in parts, and posts to `frame` after each frame. */
  record(format: VideoFormat, clip: Clip): Promise<void>;
}
