// Text, drawn where the browser has laid it out. So wrapping, alignment and web fonts are all the page's own.
import { isComposited, lineage, type Override, px, usesAny } from '../css.ts';
import { Mismatch } from '../mismatch.ts';
import type { View } from '../view.ts';

/** A word, or one letter of it. Its place is in CSS pixels, from the picture's corner. */
export interface Word {
  text: string;
  x: number;
  y: number;
  width: number;
}

/** The words of one text node. */
export interface Run {
  font: string;
  color: string;
  direction: string;
  spacing: number;
  words: Word[];
}

export const CAPTURE = "For text like this, pass `capture: content` from 'ripplelab/content'";

export function textNodesIn(element: Element): Text[] {
  const isText = (node: Node): node is Text => node.nodeType === node.TEXT_NODE && /\S/.test((node as Text).data);
  return [...element.childNodes].filter(isText);
}

/** A selection is painted behind its letters, and so over any copy of them. */
export function isSelected(node: Node): boolean {
  const selection = node.ownerDocument?.getSelection();
  return selection?.type === 'Range' && selection.containsNode(node, true);
}

/** Overrides that keep these colours of the elements and their pseudo-elements, whatever is done to `color` around them. */
export function holdColors(elements: Element[], names: readonly (keyof CSSStyleDeclaration)[]): Override[] {
  return elements.flatMap((element) =>
    [undefined, '::before', '::after'].flatMap((pseudo): Override[] => {
      const style = getComputedStyle(element, pseudo);
      if (pseudo && /^(none|normal)/.test(style.content)) return [];
      return [[element, Object.fromEntries(names.map((name) => [name, style[name]])) as Keyframe, pseudo]];
    }),
  );
}

/** The boxes that part of a text node is laid out in. */
export function rectsOf(node: Text, start = 0, end = node.length): DOMRect[] {
  const range = node.ownerDocument.createRange();
  range.setStart(node, start);
  range.setEnd(node, end);
  return [...range.getClientRects()].filter(({ width }) => width > 0);
}

/** Boxes on the screen say where letters are only if they are upright, and at most scaled. */
export function isUpright(element: Element): boolean {
  return lineage(element).every((node) => {
    const { transform, rotate, scale, writingMode } = getComputedStyle(node);
    const isScaling = /^none|^matrix\([\d.]+, 0, 0, [\d.]/.test(transform);
    return isScaling && rotate === 'none' && !scale.includes('-') && writingMode === 'horizontal-tb';
  });
}

export function runOf(node: Text, { rect, outerWidth, outerHeight, left, top }: View): Run {
  const style = getComputedStyle(node.parentElement as Element);
  const spacing = px(style.letterSpacing) || 0;
  const [scaleX, scaleY] = [outerWidth / rect.width, outerHeight / rect.height];
  const words: Word[] = [];

  function add(written: string, start: number, isWordStart: boolean): void {
    const rects = rectsOf(node, start, start + written.length);
    const letters = written.match(/\P{M}\p{M}*/gu) ?? [];
    // A word is drawn whole, for its ligatures and joins, unless it is spaced out or broken over lines.
    if (letters.length > 1 && (spacing || rects.length > 1)) {
      letters.reduce((at, letter) => {
        add(letter, at, at === start);
        return at + letter.length;
      }, start);
      return;
    }
    const { textTransform } = style;
    let text = textTransform === 'uppercase' ? written.toUpperCase() : written;
    if (textTransform === 'lowercase') text = written.toLowerCase();
    if (textTransform === 'capitalize' && isWordStart) text = written.replace(/\p{L}/u, (first) => first.toUpperCase());
    for (const { x, y, width } of rects.slice(-1)) {
      words.push({ text, x: (x - rect.x) * scaleX - left, y: (y - rect.y) * scaleY - top, width: width * scaleX });
    }
  }

  if (style.visibility === 'visible') for (const word of node.data.matchAll(/\S+/g)) add(word[0], word.index, true);
  const font = `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
  return { font, color: style.webkitTextFillColor, direction: style.direction, spacing, words };
}

/** Font features that a canvas lacks show as a difference in width. */
export function matchesLayout(context: CanvasRenderingContext2D, { font, spacing, words }: Run): boolean {
  context.font = font;
  return words.every(
    ({ text, width }) =>
      Math.abs(context.measureText(text).width + spacing - width) < 2 + width * (spacing ? 0.25 : 0.04),
  );
}

/** Calls `draw` with the start of each word's baseline, in a context that measures in CSS pixels. */
export function forEachWord(
  context: CanvasRenderingContext2D,
  { font, direction, words }: Run,
  scale: number,
  draw: (word: Word, baseline: number) => void,
): void {
  context.save();
  context.scale(scale, scale);
  Object.assign(context, { font, direction, textAlign: 'left' });
  const ascent = context.measureText('').fontBoundingBoxAscent;
  for (const word of words) draw(word, Math.round((word.y + ascent) * scale) / scale);
  context.restore();
}

export function drawRuns(context: CanvasRenderingContext2D, runs: Run[], scale: number, color?: string): void {
  for (const run of runs) {
    context.fillStyle = color ?? run.color;
    forEachWord(context, run, scale, ({ text, x }, baseline) => context.fillText(text, x, baseline));
  }
}

/** All the text in an element. Throws if any of it is more than plain letters. */
export function plainRuns(view: View): Run[] {
  const elements = [view.element, ...view.element.querySelectorAll(':not(canvas)')];
  const isDecorated = (element: Element): boolean =>
    usesAny(getComputedStyle(element), 'text-decoration-line text-shadow text-emphasis-style') ||
    px(getComputedStyle(element).webkitTextStrokeWidth) > 0 ||
    ['::before', '::after'].some((pseudo) => /^(?!none|normal|"")/.test(getComputedStyle(element, pseudo).content));
  const isFaded = (child: Element): boolean =>
    isComposited(getComputedStyle(child)) || usesAny(getComputedStyle(child), 'clip-path animation-name');
  if (elements.some(isDecorated) || elements.slice(1).some(isFaded) || !elements.every(isUpright)) {
    throw new Mismatch('its text is decorated, generated, faded or turned', CAPTURE);
  }
  return elements.flatMap(textNodesIn).map((node) => runOf(node, view));
}
