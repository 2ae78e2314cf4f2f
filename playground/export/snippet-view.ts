import { version } from '../../package.json';
import type { PageSetup } from '../tuner/page-setup.ts';
import { toggle } from '../ui/controls.ts';
import { copyButton } from '../ui/copy.ts';
import { button, download, h, segments } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { Panel } from '../ui/panel.ts';
import type { Snippet } from './code.ts';
import { moduleSnippet, reactSnippet, SCRIPT_NAME, scriptSnippet, scriptText } from './page-code.ts';

export interface Snippets {
  /** `notes` say how a page differs from the stage. */
  page: { setup(): Promise<PageSetup>; notes: string[] };
  /** It rejects, with the reason, if three.js cannot draw the same. */
  three(): Promise<Snippet>;
  /** The one that looks more like the stage. */
  best: 'page' | 'three';
}

const KINDS = { page: 'Web page', react: 'React', script: 'Script tag', three: 'three.js' };
type Kind = keyof typeof KINDS;

const PAGE_WRITERS = { page: moduleSnippet, react: reactSnippet, script: scriptSnippet };
const PEERS: Partial<Record<Kind, string>> = { react: ' react react-dom', three: ' three' };
const TARBALL = `ripplelab-${version}.tgz`;
/** A larger picture goes in the code only if the user asks. */
const LARGEST_EMBEDDED = 8e6;
/** Data is cut short on the screen. Copy takes all of it. */
const LONGEST_LINE = 200;

export function snippetView({ page, three, best }: Snippets): HTMLElement {
  let kind: Kind = best;
  /** Undefined until there is known to be a picture. */
  let embeds: boolean | undefined;
  let pending: Promise<Snippet>;
  let result: Snippet | Error | undefined;
  const write = async (): Promise<Snippet> => {
    if (kind === 'three') return three();
    const [writer, setup] = [PAGE_WRITERS[kind], await page.setup()];
    embeds ??= setup.picture && setup.picture.size <= LARGEST_EMBEDDED;
    const { code, notes } = await writer(setup, embeds === true);
    return { code, notes: [...notes, ...page.notes] };
  };
  const show = async (nextKind: Kind, nextEmbeds?: boolean): Promise<void> => {
    [kind, embeds, result] = [nextKind, nextEmbeds, undefined];
    const mine = write();
    pending = mine;
    panel.draw();
    const written = await mine.catch((error: Error) => error);
    if (mine !== pending) return;
    result = written;
    panel.draw();
  };
  const panel = new Panel(h('div', 'snippets'), () => [
    h(
      'div',
      'line',
      segments('Snippet for', KINDS, kind, (next) => show(next, embeds)),
      !(result instanceof Error) && copyButton(async () => (await pending).code),
    ),
    kind !== 'three' &&
      embeds !== undefined &&
      toggle('Put the picture in the code', embeds, (isOn) => show(kind, isOn)),
    result &&
      h(
        'p',
        { className: 'muted', role: 'note' },
        ...(result instanceof Error ? [result.message] : [...needsOf(kind), ' ', result.notes.join(' ')]),
      ),
    !(result instanceof Error) &&
      h('pre', { tabIndex: 0, ariaLabel: 'Snippet' }, result ? shortened(result.code) : 'Writing the code…'),
  ]);
  show(kind, embeds);
  return panel.element;
}

function shortened(code: string): string {
  return code
    .split('\n')
    .map((line) => (line.length > LONGEST_LINE ? `${line.slice(0, LONGEST_LINE)}…` : line))
    .join('\n');
}

/** The package is in no registry. `ripplelab play` packs the copy that it runs from. */
function needsOf(kind: Kind): (Node | string)[] {
  if (kind === 'script') {
    const save = (): unknown => scriptText().then((text) => download(SCRIPT_NAME, new Blob([text])), warn);
    return ['Put ', button(SCRIPT_NAME, save, 'link'), ' beside your page.'];
  }
  const install = h('code', {}, `npm install ./${TARBALL}${PEERS[kind] ?? ''}`);
  if (!('served' in document.body.dataset))
    return [
      `Make ${TARBALL} with npm pack in a checkout of ripplelab, and run `,
      install,
      ' beside it in your project.',
    ];
  return [
    'Save ',
    h('a', { className: 'link', href: TARBALL, download: TARBALL }, TARBALL),
    ' in your project, and run ',
    install,
    '.',
  ];
}
