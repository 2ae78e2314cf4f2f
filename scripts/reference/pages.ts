// The API reference as Markdown: an index, a page for each entry point, and two for the types that they name.
import type { Api, Item } from './items.ts';

export const FOLDER = 'docs/api';

/** What each entry point is for, and the pages that explain it. */
const INTRODUCTIONS: Record<string, string> = {
  ripplelab:
    'Effects on the elements of a page. [Effects](../effects.md) has the defaults and ranges of their options.',
  'ripplelab/content': "An element's [text and children](../photo.md#text) as its picture.",
  'ripplelab/react': "The page's effects as [components and hooks](../react.md).",
  'ripplelab/compiler': '[The compiler](../compiler.md), from a Unity shader or graph to GLSL.',
  'ripplelab/three':
    '[Unity shaders](../three.md), [water](../water.md) and [effects](../three-effects.md) in three.js.',
  'ripplelab/three/loader':
    'A three.js loader that [compiles at run time](../unity-projects.md#compiling-at-run-time).',
  'ripplelab/fiber': 'Components for [React Three Fiber](../fiber.md).',
  'ripplelab/plugin':
    '[Imports of shaders, graphs and materials](../unity-projects.md#importing-in-a-bundler) in a bundler.',
  'ripplelab/plugin/loader': "The loader that the plugin's `turbopack()` rules name.",
  'Stored formats':
    'The parts of a [compiled shader](../compiler.md#the-compiled-shader) and of a material. They cannot be imported.',
  'Other types': 'The other types that exports name. They cannot be imported.',
};
const NOTICE = '<!-- Generated from the types by `npm run docs:api`. Edit the doc comments, not this page. -->';
const KINDS: Record<Item['kind'], string> = { function: 'Functions', class: 'Classes', value: 'Values', type: 'Types' };

const fileOf = (title: string): string => `${title.replace('ripplelab/', '').replace(/\W/g, '-').toLowerCase()}.md`;
const cell = (text: string): string => text.replaceAll('|', '\\|');
const byKindAndName = (a: Item, b: Item): number =>
  Object.keys(KINDS).indexOf(a.kind) - Object.keys(KINDS).indexOf(b.kind) || a.name.localeCompare(b.name, 'en');

function section({ name, summary, declaration, members, uses }: Item, link: (item: Item) => string): string {
  const hasMeanings = members.some((member) => member.summary);
  const row = (...cells: string[]): string =>
    `| ${cells
      .slice(0, hasMeanings ? 3 : 2)
      .map(cell)
      .join(' | ')} |`;
  const rows = members.map((member) => row(`\`${member.name}\``, `\`${member.type}\``, member.summary));
  const parts = [
    `### ${name}`,
    summary,
    declaration && `\`\`\`ts\n${declaration}\n\`\`\``,
    rows.length > 0 && [row('member', 'type', 'meaning'), row('---', '---', '---'), ...rows].join('\n'),
    uses.length > 0 && `See ${uses.map(link).join(', ')}.`,
  ];
  return parts.filter(Boolean).join('\n\n');
}

/** The text of each page, by its path. */
export function referencePages({ entries, formats, others }: Api): Map<string, string> {
  const all = new Map(entries).set('Stored formats', formats).set('Other types', others);
  const pages = new Map([...all].map(([title, items]) => [title, items.toSorted(byKindAndName)]));

  function link(item: Item, from: string): string {
    const title = [from, ...pages.keys()].find((candidate) => pages.get(candidate)?.includes(item)) as string;
    // A repeated heading gets a number.
    const namesakes = pages.get(title)?.filter(({ name }) => name.toLowerCase() === item.name.toLowerCase()) ?? [];
    const anchor = `${item.name.toLowerCase()}${namesakes.indexOf(item) > 0 ? `-${namesakes.indexOf(item)}` : ''}`;
    return `[\`${item.name}\`](${title === from ? '' : fileOf(title)}#${anchor})`;
  }

  function page(title: string, items: Item[]): string[] {
    const groups = Object.entries(KINDS)
      .map(([kind, heading]) => ({ heading, listed: items.filter((item) => item.kind === kind) }))
      .filter(({ listed }) => listed.length > 0);
    const linkHere = (item: Item): string => link(item, title);
    return [
      `# ${title}`,
      INTRODUCTIONS[title],
      groups.map(({ heading, listed }) => `- **${heading}:** ${listed.map(linkHere).join(', ')}`).join('\n'),
      ...groups.flatMap(({ heading, listed }) => [`## ${heading}`, ...listed.map((item) => section(item, linkHere))]),
    ];
  }

  const index = [
    '# API reference',
    'Every export, by the path that it is imported from. To get started, read [the guide](../guide.md).',
    [
      '| page | for |',
      '|---|---|',
      ...[...pages.keys()].map((title) => `| [${title}](${fileOf(title)}) | ${INTRODUCTIONS[title]} |`),
    ].join('\n'),
    '`ripplelab/client` has no exports: it gives types to imported `.shader`, graph and `.mat` files.',
  ];
  const texts = [
    ['README.md', index] as const,
    ...[...pages].map(([title, items]) => [fileOf(title), page(title, items)] as const),
  ];
  return new Map(texts.map(([file, parts]) => [`${FOLDER}/${file}`, `${[NOTICE, ...parts].join('\n\n')}\n`]));
}
