import type { EffectName } from '../../src/effects/catalog.ts';
import { gridSize } from '../../src/effects/ripples/field.ts';
import type { RipplesOptions } from '../../src/effects/ripples/ripples.ts';
import type { Drop, FrameSource } from '../../src/stage/job.ts';
import { createFilm, type Film } from '../../src/webgl/offline.ts';
import { closeMedia, isVideo, openImage, openMedia, seek, shrunk } from '../work/media.ts';
import type { LivePage } from './live.ts';
import { type Call, optionsOf, type PageSetup } from './page-setup.ts';

const LONGEST_SIDE = 3840;

export interface Take {
  drops: Drop[];
  /** The time at which the water starts, calm. What came before need not be simulated. */
  waterStart: number;
}

/** A page's setup at full size and at exact times. Each layer draws on the one before. */
export async function withPageFrames<T>(
  { picture, size, extension, calls }: PageSetup<EffectName>,
  live: LivePage,
  { drops, waterStart }: Take,
  use: (frames: FrameSource) => Promise<T>,
): Promise<T> {
  const media = picture && (await (isVideo(picture) ? openMedia(picture) : openImage(picture)));
  const [width, fullHeight] = shrunk([size[0], size[1] * (1 + extension)], LONGEST_SIDE);
  const startOf = ({ name }: Call): number => (name === 'ripples' ? waterStart : 0);
  const films: Film[] = [];
  try {
    for (const call of calls) {
      const { stack: _, ...options } = live.optionsOf(call);
      // On a page, the grid of the water goes by the size on the screen.
      if (call.name === 'ripples') options.resolution = gridSide(optionsOf({ name: call.name, options }), live.element);
      const height = call.name === 'reflection' ? fullHeight : Math.round(fullHeight / (1 + extension));
      const own = drops.map((drop) => ({ ...drop, time: drop.time - startOf(call) }));
      films.push(await createFilm(call.name, films.at(-1)?.canvas ?? media, { width, height, options, drops: own }));
    }
    const pixels = async (time: number): Promise<Uint8Array> => {
      if (media) await seek(media, time);
      for (const [at, film] of films.entries()) film.draw(time - startOf(calls[at]));
      return new Uint8Array(films[films.length - 1].pixels().buffer);
    };
    return await use({ size: [width, fullHeight], pixels });
  } finally {
    for (const film of films) film.dispose();
    if (media) closeMedia(media);
  }
}

function gridSide(options: object, { clientWidth, clientHeight }: Element): number {
  return Math.max(...gridSize(options as RipplesOptions, clientWidth, clientHeight));
}
