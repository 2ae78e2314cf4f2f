// One page's setup in each of the ways that it can be taken home.
import scriptUrl from '../../dist/ripplelab.min.js?url';
import type { Call, PageSetup } from '../tuner/page-setup.ts';
import { titleCase } from '../ui/dom.ts';
import { isVideo } from '../work/media.ts';
import { dataUrlOf, lines, literal, Printer, Raw, type Snippet } from './code.ts';

export const SCRIPT_NAME = 'ripplelab.min.js';
const VIDEO_FLAGS = ['autoplay', 'loop', 'muted', 'playsInline'];

export async function scriptText(): Promise<string> {
  return (await fetch(scriptUrl)).text();
}

const tagOf = ({ picture }: PageSetup): string => (!picture ? 'div' : isVideo(picture) ? 'video' : 'img');

function shapeOf({ picture, size, isReshaped }: PageSetup): Record<string, string> {
  return !picture || isReshaped ? { aspectRatio: size.join(' / '), height: 'auto' } : {};
}

function styleOf(setup: PageSetup): Record<string, string> {
  const { size, extension } = setup;
  // A margin in per cent is a share of the width.
  const room: Record<string, string> =
    extension > 0 ? { marginBottom: `${((100 * extension * size[1]) / size[0]).toFixed(2)}%` } : {};
  return { display: 'block', width: '100%', ...shapeOf(setup), ...room };
}

function cssOf(style: Record<string, string>): string {
  const kebab = (name: string): string => name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  return Object.entries(style)
    .map(([name, value]) => `${kebab(name)}: ${value}`)
    .join('; ');
}

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

function callCode(printer: Printer, { name, compiled, options }: Call, target: string, prefix = ''): string {
  const shader = compiled && printer.data('compiled', compiled).code;
  const given = Object.keys(options).length > 0 && printer.value(options);
  return `${prefix}${name}(${[target, shader, given].filter(Boolean).join(', ')});`;
}

function pictureNotes({ picture }: PageSetup, embeds: boolean): string[] {
  return picture && !embeds ? [`Put ${picture.name} beside the page.`] : [];
}

export async function moduleSnippet(setup: PageSetup, embeds: boolean): Promise<Snippet> {
  const { picture, calls } = setup;
  const printer = new Printer();
  const tag = tagOf(setup);
  const flags = tag === 'video' ? Object.fromEntries(VIDEO_FLAGS.map((flag) => [flag, true])) : {};
  const properties = picture && { src: embeds ? picture : picture.name, ...flags };
  const shape = shapeOf(setup);
  const code = lines(
    `import { ${calls
      .map(({ name }) => name)
      .sort()
      .join(', ')} } from 'ripplelab';`,
    '',
    `const element = ${picture ? `document.querySelector('${tag}') ?? ` : ''}addElement();`,
    picture && setup.isReshaped && `Object.assign(element.style, ${printer.value(shape)});`,
    ...calls.map((call) => callCode(printer, call, 'element')),
    '',
    'function addElement() {',
    `  const element = document.createElement('${tag}');`,
    properties && `  Object.assign(element, ${printer.value(properties, '  ')});`,
    `  element.style.cssText = ${literal(cssOf(styleOf(setup)))};`,
    '  return document.body.appendChild(element);',
    '}',
    await printer.appendix(),
  );
  const place = picture
    ? `It draws on your page's first <${tag}>, and adds one if there is none.`
    : 'It adds a <div> to your page.';
  return { code, notes: [place, ...pictureNotes(setup, embeds)] };
}

export async function reactSnippet(setup: PageSetup, embeds: boolean): Promise<Snippet> {
  const { picture, calls } = setup;
  const printer = new Printer();
  const tag = tagOf(setup);
  const flags = tag === 'video' ? { as: 'video', autoPlay: true, loop: true, muted: true, playsInline: true } : {};
  const own = {
    src: embeds ? picture : picture?.name,
    alt: tag === 'img' ? '' : undefined,
    ...flags,
    style: styleOf(setup),
  };
  const elementOf = (at: number, indent: string): string => {
    const { name, compiled, options } = calls[at];
    const all = { ...(at === 0 && own), shader: compiled && new Raw('shader'), ...options };
    const props = Object.entries(all)
      .filter(([, value]) => value !== undefined)
      .map(
        ([prop, value]) => `\n${indent}  ${value === true ? prop : `${prop}={${printer.value(value, `${indent}  `)}}`}`,
      );
    const opening = `${indent}<${titleCase(name)}${props.join('')}\n${indent}`;
    // Nested, so that they start in this order.
    return at + 1 < calls.length
      ? `${opening}>\n${elementOf(at + 1, `${indent}  `)}\n${indent}</${titleCase(name)}>`
      : `${opening}/>`;
  };
  const code = lines(
    `import { ${calls
      .map(({ name }) => titleCase(name))
      .sort()
      .join(', ')} } from 'ripplelab/react';`,
    '',
    calls[0].compiled && `const shader = ${printer.data('compiled', calls[0].compiled).code};\n`,
    'export default function Water() {',
    `  return (\n${elementOf(0, '    ')}\n  );`,
    '}',
    await printer.appendix(),
  );
  return { code, notes: pictureNotes(setup, embeds) };
}

async function markupOf(setup: PageSetup, embeds: boolean, script: string): Promise<string> {
  const { picture, calls } = setup;
  const printer = new Printer();
  const tag = tagOf(setup);
  const src = picture && (embeds ? await dataUrlOf(picture) : encodeURIComponent(picture.name));
  const extras = { img: ' alt=""', video: ` ${VIDEO_FLAGS.join(' ').toLowerCase()}` }[tag] ?? '';
  const element = `<${tag} id="water" style="${cssOf(styleOf(setup))}"${extras}${src ? ` src="${src}"` : ''}>`;
  return lines(
    tag === 'img' ? element : `${element}</${tag}>`,
    script,
    '<script type="module">',
    ...calls.map((call) => callCode(printer, call, "'#water'", 'ripplelab.')),
    `${await printer.appendix()}</script>`,
    '',
  );
}

export async function scriptSnippet(setup: PageSetup, embeds: boolean): Promise<Snippet> {
  return {
    code: await markupOf(setup, embeds, `<script src="${SCRIPT_NAME}"></script>`),
    notes: pictureNotes(setup, embeds),
  };
}

/** A page that needs no other file and no network. */
export async function htmlFile(setup: PageSetup, title: string): Promise<string> {
  const script = `<script>${(await scriptText()).replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`;
  const behind = setup.behind ? `; background: url(${await dataUrlOf(setup.behind)}) 0 0 / 100% 100%` : '';
  return lines(
    '<!doctype html>',
    '<meta charset="utf-8">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    `<title>${escapeHtml(title)}</title>`,
    `<body style="margin: 0"><main style="display: flow-root${behind}">`,
    `${await markupOf(setup, true, script)}</main>`,
    '',
  );
}
