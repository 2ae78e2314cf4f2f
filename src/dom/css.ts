// Reading and overriding computed styles.

export const px = (length: string): number => Number.parseFloat(length);

/** Splits a computed value at the commas or spaces that lie outside all brackets and strings. */
export function split(value: string, separator: ',' | ' '): string[] {
  const parts = [''];
  let depth = 0;
  for (const token of value.match(/"(\\.|[^"])*"|./g) ?? []) {
    if (token === '(') depth++;
    if (token === ')') depth--;
    if (token === separator && depth === 0) parts.push('');
    else parts[parts.length - 1] += token;
  }
  return parts.map((part) => part.trim());
}

/** A computed length in pixels, where `whole` is 100%. `DOMMatrix` does the sums of `calc()`, `min()` and `max()`. */
export function resolveLength(length: string, whole: number): number {
  const inPixels = length.replace(/[\d.e+-]+%/g, (share) => `${(px(share) * whole) / 100}px`);
  return new DOMMatrix(`translate(${inPixels})`).e;
}

/** The address in the first `url()` of a computed value. */
export function urlIn(value: string): string | undefined {
  return /url\("((?:\\.|[^"])*)"/.exec(value)?.[1].replace(/\\(.)/g, '$1');
}

/** Going through every property is slow, and the browser's list of them never changes. */
const namesByPattern: Record<string, string[]> = {};

/** The computed properties whose names match, each as `name:value`. */
export function declarations(style: CSSStyleDeclaration, pattern: RegExp): string[] {
  namesByPattern[pattern.source] ??= [...getComputedStyle(document.documentElement)].filter((name) =>
    pattern.test(name),
  );
  return namesByPattern[pattern.source].map((name) => `${name}:${style.getPropertyValue(name)}`);
}

/** Whether any of these space-separated properties does something. */
export function usesAny(style: CSSStyleDeclaration, names: string): boolean {
  return names.split(' ').some((name) => !/^(none|normal|auto|1|)$/.test(style.getPropertyValue(name)));
}

/** The element is drawn whole, and then blended into the page. */
export function isComposited(style: CSSStyleDeclaration): boolean {
  return usesAny(style, 'opacity filter backdrop-filter -webkit-backdrop-filter mix-blend-mode mask-image');
}

export const TRANSPARENT = 'rgba(0, 0, 0, 0)';

export function hasBackground({ backgroundImage, backgroundColor }: CSSStyleDeclaration): boolean {
  return backgroundImage !== 'none' || backgroundColor !== TRANSPARENT;
}

export type Override = Parameters<typeof override>;

/** Restyles an element until the result is cancelled. An animation leaves no trace in the HTML. */
export function override(element: Element, styles: Keyframe, pseudoElement?: string): Animation {
  const animation = element.animate([styles, styles], { fill: 'both', pseudoElement });
  animation.persist();
  // Otherwise it would be pending until the next frame, like an animation of the page's own.
  animation.finish();
  return animation;
}

/** The element and its ancestors as they are laid out, through slots and shadow roots. The nearest is first. */
export function lineage(element?: Element | null): Element[] {
  if (!element) return [];
  return [
    element,
    ...lineage(element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host),
  ];
}
