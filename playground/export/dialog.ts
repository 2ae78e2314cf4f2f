import type { FrameSource, VideoFormat } from '../../src/stage/job.ts';
import { paint } from '../../src/stage/pictures/paint.ts';
import { menu } from '../ui/controls.ts';
import { copyButton } from '../ui/copy.ts';
import { button, download, h, openDialog, Segments } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { writeLink } from '../work/link.ts';
import type { Work } from '../work/schema.ts';

export interface Snippet {
  code: string;
  /** What it needs, and how it differs from the stage. */
  notes: string[];
}

export interface Snippets {
  page: Snippet;
  three: Snippet;
  /** The one that looks more like the stage. */
  best: 'page' | 'three';
}

/** What a view offers to take home. */
export interface Exportable {
  work(): Work;
  /** For files, without an extension. */
  name(): string;
  source(): string;
  /** The moment that a PNG shows. */
  stillTime(): number;
  withFrames<T>(use: (frames: FrameSource) => Promise<T>): Promise<T>;
  snippets(): Promise<Snippets>;
}

const FPS = 30;
const DURATIONS = [1, 3, 5, 10, 30].map((value) => ({ label: `${value} s`, value }));
const FORMATS = (['mp4', 'webm'] as const).map((value) => ({ label: value.toUpperCase(), value }));
/** Data is cut short on the screen. Copy takes all of it. */
const LONG_LINE = /^(.{200}).+$/gm;

export function exportButtons(subject: Exportable): HTMLElement[] {
  return [button('Share', () => share(subject).catch(warn)), button('Export', () => openExport(subject), 'primary')];
}

async function share(subject: Exportable): Promise<void> {
  const link = new URL(await writeLink(subject.work()), location.href).href;
  const field = h('input', { type: 'text', readOnly: true, value: link, ariaLabel: 'Share link' });
  openDialog(
    'Share',
    h('p', 'muted', 'The link holds the source and the values. Nothing is uploaded, so your own pictures stay behind.'),
    h(
      'div',
      'line',
      field,
      copyButton(() => link),
    ),
  );
  field.select();
}

function openExport(subject: Exportable): void {
  const source = (): void => download(`${subject.name()}.shader`, new Blob([subject.source()], { type: 'text/plain' }));
  const closed = new AbortController();
  const dialog = openDialog(
    'Take it home',
    h(
      'div',
      'offers',
      offer(
        'Picture',
        'This moment, at full size.',
        button('Save PNG', () => savePng(subject).catch(warn)),
      ),
      videoOffer(subject, closed.signal),
      offer('Shader', 'The file, ready for Unity.', button('Save .shader', source)),
    ),
  );
  dialog.addEventListener('close', () => closed.abort());
  // Large textures take a while to pack, and a shader that has never compiled can still be saved.
  const pending = dialog.appendChild(h('p', 'muted', 'Writing the code…'));
  Promise.resolve()
    .then(() => subject.snippets())
    .then((snippets) => pending.replaceWith(...snippetView(snippets)))
    .catch((thrown: Error) => pending.replaceChildren(thrown.message));
}

function snippetView(snippets: Snippets): Node[] {
  const code = h('pre', { tabIndex: 0, ariaLabel: 'Snippet' });
  const notes = h('p', { className: 'muted', role: 'note' });
  let chosen = snippets[snippets.best];
  const show = (kind: Snippets['best']): void => {
    chosen = snippets[kind];
    code.textContent = chosen.code.replace(LONG_LINE, '$1…');
    const install = h('code', {}, `npm install ripplelab${kind === 'three' ? ' three' : ''}`);
    notes.replaceChildren('A module, for a project that has run ', install, `. ${chosen.notes.join(' ')}`);
  };
  const kinds = new Segments('Snippet for', { page: 'Web page', three: 'three.js' }, show);
  kinds.show(snippets.best);
  show(snippets.best);
  return [
    h(
      'div',
      'line',
      kinds.element,
      copyButton(() => chosen.code),
    ),
    notes,
    code,
  ];
}

function offer(title: string, detail: string | Node, ...controls: Node[]): HTMLElement {
  return h('section', {}, h('h3', {}, title), h('div', 'muted', detail), ...controls);
}

async function savePng(subject: Exportable): Promise<void> {
  const canvas = await subject.withFrames(async ({ size, pixels }) => {
    const image = new ImageData(new Uint8ClampedArray(await pixels(subject.stillTime())), ...size);
    return paint(...size, (brush) => brush.putImageData(image, 0, 0));
  });
  download(`${subject.name()}.png`, await canvas.convertToBlob());
}

function videoOffer(subject: Exportable, closed: AbortSignal): HTMLElement {
  const settings = { seconds: 5, format: 'mp4' as VideoFormat };
  const progress = h('progress', { hidden: true, ariaLabel: 'Recording' });
  const record = async ({ seconds, format }: typeof settings): Promise<void> => {
    const [{ BufferTarget }, { encodeVideo }] = await Promise.all([
      import('mediabunny'),
      import('../../src/stage/video.ts'),
    ]);
    const target = new BufferTarget();
    const clip = { start: 0, fps: FPS, first: 0, last: seconds * FPS - 1 };
    const onFrame = (frame: number): Promise<void> => {
      closed.throwIfAborted();
      progress.value = frame / clip.last;
      return new Promise((done) => setTimeout(done));
    };
    await subject.withFrames((frames) => encodeVideo(frames, clip, format, target, onFrame));
    download(`${subject.name()}.${format}`, new Blob([target.buffer ?? ''], { type: `video/${format}` }));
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
