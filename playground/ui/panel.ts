import { h } from './dom.ts';

const HANDLERS = ['onclick', 'oninput', 'onchange', 'onkeydown', 'ondrop'] as const;
const CONTROLS = 'a, button, input, select';
/** Those whose value is on its way while they are in use. */
const UNSETTLED = 'input:is([type="number"], [type="range"], [type="color"])';

/**
 * Controls that are a function of the state. Each `draw` makes them anew and carries the differences into the page, so
 * they cannot fall out of step, and yet keep the focus and a drag that is under way.
 */
export class Panel {
  readonly element: HTMLElement;
  readonly #render: () => (Node | false | undefined)[];
  /** The row that is being typed or dragged in. It shows what the user has entered until they are done. */
  #inUse: Element | null = null;

  constructor(element: HTMLElement, render: () => (Node | false | undefined)[]) {
    this.element = element;
    this.#render = render;
    const begin = ({ target }: Event): void => {
      this.#inUse = (target as Element).matches(UNSETTLED) ? (target as Element).closest('.controls') : null;
    };
    const settle = (): void => {
      if (!this.#inUse) return;
      this.#inUse = null;
      this.draw();
    };
    element.addEventListener('input', begin, true);
    element.addEventListener('change', settle);
    element.addEventListener('focusout', settle);
    // Undo must show in that row too.
    element.addEventListener(
      'keydown',
      ({ ctrlKey, metaKey, key }) => (ctrlKey || metaKey) && /^[yz]$/i.test(key) && settle(),
    );
  }

  draw(): void {
    keepingFocus(this.element, () => this.#patchChildren(this.element, h('div', {}, ...this.#render())));
  }

  #patchChildren(shown: Node, wanted: Node): void {
    const old = [...shown.childNodes];
    let next = 0;
    for (const node of [...wanted.childNodes]) {
      const at = old.findIndex((other, at) => at >= next && identityOf(other) === identityOf(node));
      if (at < 0) shown.insertBefore(node, old[next] ?? null);
      else {
        for (const gone of old.slice(next, at)) gone.remove();
        this.#patch(old[at], node);
        next = at + 1;
      }
    }
    for (const gone of old.slice(next)) gone.remove();
  }

  #patch(shown: Node, wanted: Node): void {
    if (!(shown instanceof HTMLElement && wanted instanceof HTMLElement) || shown === this.#inUse) return;
    for (const { name } of [...shown.attributes]) if (!wanted.hasAttribute(name)) shown.removeAttribute(name);
    for (const { name, value } of wanted.attributes)
      if (shown.getAttribute(name) !== value) shown.setAttribute(name, value);
    for (const handler of HANDLERS) Object.assign(shown, { [handler]: wanted[handler] });
    const state = ['value', 'checked', 'selectedIndex'].map((name) => [name, wanted[name as keyof Node]] as const);
    this.#patchChildren(shown, wanted);
    if (!shown.matches('input, select')) return;
    for (const [name, value] of state) if (shown[name as keyof Node] !== value) Object.assign(shown, { [name]: value });
  }
}

/** Nodes that agree in this stand for the same thing. */
function identityOf(node: Node): string | null {
  if (!(node instanceof HTMLElement)) return node.nodeValue;
  return [node.tagName, node.className, node.getAttribute('type'), node.dataset.key].join();
}

/** If `change` takes away the control that has the focus, that goes to one of the same name, or else to the nearest. */
export function keepingFocus(area: HTMLElement, change: () => void): void {
  const focused = area.contains(document.activeElement) ? document.activeElement : null;
  const controlsNow = (): HTMLElement[] => [
    ...area.querySelectorAll<HTMLElement>(`:is(${CONTROLS}, [contenteditable]):not(:disabled)`),
  ];
  const earlier = focused ? controlsNow() : [];
  change();
  if (!focused || (focused.isConnected && !focused.matches(':disabled'))) return;
  const nameOf = (control: Element): string | null => control.ariaLabel ?? control.textContent;
  const controls = controlsNow();
  const namesake = controls.find((control) => nameOf(control) === nameOf(focused));
  const at = earlier.indexOf(focused as HTMLElement);
  const nearest = [...earlier.slice(at + 1), ...earlier.toReversed()].find((control) => controls.includes(control));
  (namesake ?? nearest ?? controls[0])?.focus({ preventScroll: true });
}
