// Keeps the effects of a page in step with its `data-ripplelab` attributes.
import {
  distort,
  type EffectHandle,
  emitters,
  lit,
  reflection,
  ripples,
  sea,
  sprite,
  transition,
  waves,
} from '../index.ts';
import { ATTRIBUTES, EFFECT_NAMES, optionsFrom, type Values } from './attributes.ts';

type Handle = EffectHandle<Values>;

interface Started {
  name: string;
  /** Absent while its options are wrong, and for a transition with nowhere to go. */
  handle?: Handle;
  options: Values;
}

const STARTERS = { ripples, waves, emitters, distort, reflection, sea, lit, sprite };
const SELECTOR = '[data-ripplelab]';

const started = new WeakMap<Element, Started[]>();

/** The handle of an effect that attributes have started: the named one, or else the first. */
export function handleFor(target: Element | string, name?: string): Handle | undefined {
  const element = typeof target === 'string' ? document.querySelector(target) : target;
  if (element) update(element);
  return (element && started.get(element)?.find((effect) => !name || effect.name === name)?.handle) || undefined;
}

function apply(element: Element, effect: Started): void {
  const { name, options: before } = effect;
  if (!EFFECT_NAMES.includes(name)) {
    throw new TypeError(
      `ripplelab: data-ripplelab: there is no effect named "${name}". There are ${EFFECT_NAMES.join(', ')}`,
    );
  }
  const wanted = optionsFrom(element, name);
  const changed = Object.keys(wanted).filter(
    (option) => JSON.stringify(wanted[option]) !== JSON.stringify(before[option]),
  );
  const { next, ...options } = wanted;
  if (name === 'transition' && changed.includes('next')) {
    effect.handle = next ? transition(element, `${next}`, options) : undefined;
  } else if (effect.handle) {
    const changes = changed.map((option) => [option, wanted[option]]);
    if (changes.length > 0) effect.handle.set(Object.fromEntries(changes));
  } else if (name !== 'transition') {
    effect.handle = STARTERS[name as 'waves'](element, { ...options, stack: true });
  }
  effect.options = wanted;
}

function update(element: Element): void {
  const list = element.isConnected ? element.getAttribute('data-ripplelab') : null;
  // A bare attribute asks for ripples.
  const names = list === null ? [] : (list.match(/[^\s,]+/g) ?? ['ripples']);
  const before = started.get(element) ?? [];
  // Effects stack in the order of their names, so all from the first difference on start again.
  const differing = before.findIndex(({ name }, at) => name !== names[at]);
  const kept = differing < 0 ? before : before.slice(0, differing);
  for (const { handle } of before.slice(kept.length)) handle?.destroy();
  const effects = names.map((name, at) => kept[at] ?? { name, options: {} });
  started.set(element, effects);
  for (const effect of effects) {
    // One element's mistake must not stop the others.
    try {
      apply(element, effect);
    } catch (error) {
      reportError(error);
    }
  }
}

export function followAttributes(): void {
  const within = (node: Node): Element[] =>
    node instanceof Element ? [...(node.matches(SELECTOR) ? [node] : []), ...node.querySelectorAll(SELECTOR)] : [];
  new MutationObserver((records) => {
    const touched = records.flatMap(({ type, target, addedNodes, removedNodes }) =>
      type === 'attributes' ? [target as Element] : [...addedNodes, ...removedNodes].flatMap(within),
    );
    for (const element of new Set(touched)) {
      if (started.has(element) || element.matches(SELECTOR)) update(element);
    }
  }).observe(document, { subtree: true, childList: true, attributeFilter: [...new Set(ATTRIBUTES)] });
  within(document.documentElement).forEach(update);
}
