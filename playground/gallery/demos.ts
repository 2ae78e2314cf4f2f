// Cards for what needs a page around it, and so has no place in the tuner.
import { content } from '../../src/content/index.ts';
import { type EffectHandle, transition, waves } from '../../src/index.ts';
import { sampleFile } from '../tuner/page-setup.ts';
import { h } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';

export interface Playable {
  setPlaying(isPlaying: boolean): void;
  dispose(): void;
}

export interface Demo {
  title: string;
  summary: string;
  code: string;
  start(frame: HTMLElement): Playable;
}

const SLIDE_MS = 3200;

function carousel(frame: HTMLElement): Playable {
  const urls = (['dusk', 'pool', 'bricks'] as const).map((name) => URL.createObjectURL(sampleFile(name)));
  const image = frame.appendChild(h('img', { className: 'live', alt: '', src: urls[0] }));
  let [slide, timer] = [0, 0];
  let ring: ReturnType<typeof transition> | undefined;
  const next = (): void => {
    ring = transition(image, urls[++slide % urls.length], { reducedMotion: false });
    ring.catch(() => undefined);
  };
  return {
    setPlaying(isPlaying) {
      clearInterval(timer);
      if (isPlaying) timer = window.setInterval(next, SLIDE_MS);
    },
    dispose() {
      clearInterval(timer);
      ring?.destroy();
      for (const url of urls) URL.revokeObjectURL(url);
    },
  };
}

function headline(frame: HTMLElement): Playable {
  const text = frame.appendChild(h('div', 'live headline', 'Real text'));
  const handle: EffectHandle<object> = waves(text, { capture: content, amplitude: 0.012, reducedMotion: false });
  handle.ready.catch((thrown) => text.isConnected && warn(thrown));
  return { setPlaying: (isPlaying) => handle[isPlaying ? 'resume' : 'pause'](), dispose: handle.destroy };
}

export const DEMOS: Demo[] = [
  {
    title: 'transition',
    summary: 'A ring that spreads, and leaves the next picture behind it.',
    code: "import { transition } from 'ripplelab';\n\nawait transition('img', 'next.jpg');\n",
    start: carousel,
  },
  {
    title: 'a headline',
    summary: 'Text bends with the water, and can still be selected and read aloud.',
    code: "import { waves } from 'ripplelab';\nimport { content } from 'ripplelab/content';\n\nwaves('h1', { capture: content });\n",
    start: headline,
  },
];
