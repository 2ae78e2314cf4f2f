import type { FrameSource, VideoFormat } from '../../src/stage/job.ts';
import { paint } from '../../src/stage/pictures/paint.ts';
import { menu } from '../ui/controls.ts';
import { button, download, h, openDialog } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import type { Piece } from '../work/piece.ts';
import { titleOf } from '../work/work.ts';
import { htmlFile } from './page-code.ts';
import { openShare } from './share.ts';
import { type Snippets, snippetView } from './snippet-view.ts';
import type { SourceFile } from './source-file.ts';

/** What a view offers to take home. */
export interface Exportable {
  piece: Piece;
  /** Stops the clock, so that what is saved is what was seen. The result lets it go on. */
  hold(): () => void;
  /** It rejects, with the reason, if the stage does not show the piece as it stands. */
  check(): Promise<unknown>;
  files(): SourceFile[];
  /** The moment that a PNG shows. */
  stillTime(): number;
  withFrames<T>(use: (frames: FrameSource) => Promise<T>, isStill: boolean): Promise<T>;
  snippets(): Promise<Snippets>;
}

const FPS = 30;
const DURATIONS = [1, 3, 5, 10, 30].map((value) => ({ label: `${value} s`, value }));
const FORMATS = (['mp4', 'webm'] as const).map((value) => ({ label: value.toUpperCase(), value }));

export function exportButtons(subject: Exportable): HTMLElement[] {
  return [
    button('Share', () => openShare(subject.piece).catch(warn)),
    button('Export', () => openExport(subject).catch(warn), 'primary'),
  ];
}

/** For files, without an extension. */
function nameOf({ piece }: Exportable): string {
  const title = titleOf(piece.work);
  return piece.work.kind === 'effect' ? title.toLowerCase().replaceAll(' + ', '-') : title.replace(/\.[^.]*$/, '');
}

async function openExport(subject: Exportable): Promise<void> {
  const closed = new AbortController();
  const offers = h('div', 'offers');
  const pending = h('p', 'muted', 'Writing the code…');
  const dialog = openDialog('Take it home', offers, pending);
  closed.signal.addEventListener('abort', subject.hold());
  dialog.addEventListener('close', () => closed.abort());
  offers.append(await sourceOffer(subject.files()));
  try {
    await subject.check();
    const save = button('Save PNG', () => savePng(subject).catch(warn));
    offers.prepend(offer('Picture', 'This moment, at full size.', save), videoOffer(subject, closed.signal));
    const snippets = await subject.snippets();
    if (snippets.best === 'page') offers.append(pageOffer(subject, snippets.page));
    pending.replaceWith(snippetView(snippets));
  } catch (thrown) {
    pending.replaceWith(h('p', { role: 'alert' }, (thrown as Error).message));
  }
}

async function sourceOffer(files: SourceFile[]): Promise<HTMLElement> {
  const save = async (): Promise<void> => {
    for (const { name, content } of files) download(name, await content());
  };
  const warning = await files[0].warning?.();
  return offer(
    'Shader',
    warning ?? 'The file, ready for Unity.',
    button('Save .shader', () => save().catch(warn)),
  );
}

function pageOffer(subject: Exportable, { setup, notes }: Snippets['page']): HTMLElement {
  const save = async (): Promise<void> => {
    const text = await htmlFile(await setup(), titleOf(subject.piece.work));
    download(`${nameOf(subject)}.html`, new Blob([text], { type: 'text/html' }));
  };
  return offer(
    'Page',
    notes[0] ?? 'One file that runs by itself.',
    button('Save HTML', () => save().catch(warn)),
  );
}

function offer(title: string, detail: string | Node, ...controls: Node[]): HTMLElement {
  return h('section', {}, h('h3', {}, title), h('div', 'muted', detail), ...controls);
}

async function savePng(subject: Exportable): Promise<void> {
  const canvas = await subject.withFrames(async ({ size, pixels }) => {
    const image = new ImageData(new Uint8ClampedArray(await pixels(subject.stillTime())), ...size);
    return paint(...size, (brush) => brush.putImageData(image, 0, 0));
  }, true);
  download(`${nameOf(subject)}.png`, await canvas.convertToBlob());
}

function videoOffer(subject: Exportable, closed: AbortSignal): HTMLElement {
  const settings = { seconds: 5, format: 'mp4' as VideoFormat };
  const progress = h('progress', { hidden: true, ariaLabel: 'Recording' });
  const record = async ({ seconds, format }: typeof settings): Promise<void> => {
    const { videoFile } = await import('./video-file.ts');
    const clip = { start: 0, fps: FPS, first: 0, last: seconds * FPS - 1 };
    const onFrame = (frame: number): Promise<void> => {
      closed.throwIfAborted();
      progress.value = frame / clip.last;
      return new Promise((done) => setTimeout(done));
    };
    const file = await subject.withFrames((frames) => videoFile(frames, clip, format, onFrame), false);
    download(`${nameOf(subject)}.${format}`, file);
  };
  const start = button('Save video', async () => {
    [start.hidden, progress.hidden] = [true, false];
    await record(settings).catch((thrown) => closed.aborted || warn(thrown));
    [start.hidden, progress.hidden] = [false, true];
  });
  const choices = h(
    'div',
    'line',
    menu('Length', DURATIONS, settings.seconds, (seconds) => Object.assign(settings, { seconds })),
    menu('Format', FORMATS, settings.format, (format) => Object.assign(settings, { format })),
  );
  return offer('Video', choices, start, progress);
}
