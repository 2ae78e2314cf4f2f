import { type RefObject, useEffect, useRef, useState } from 'react';
import type { EffectHandle } from '../dom/mount.ts';

type Values = Record<string, unknown>;

/** A ref to the element, or the element itself. */
export type ElementSource = RefObject<Element | null> | Element | null;

export type Start<Options, Handle> = (element: Element, options: Options) => Handle;

const isPlain = (value: unknown): value is Values => Array.isArray(value) || (value as Values)?.constructor === Object;

/** Props such as `mask={[[0, 0], …]}` are new objects in every render. */
function isSame(a: unknown, b: unknown): boolean {
  if (!isPlain(a) || !isPlain(b) || a === b) return Object.is(a, b);
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key], b[key]));
}

/** What differs. A prop that has gone is `undefined`, which returns it to its default. */
export function changesBetween(before: Values, after: Values): Values {
  const names = Object.keys({ ...before, ...after }).filter((name) => !isSame(before[name], after[name]));
  const changes = Object.fromEntries(names.map((name) => [name, after[name]]));
  // A shader's properties add to those already given, so they are compared one by one.
  if ('properties' in changes)
    changes.properties = changesBetween((before.properties ?? {}) as Values, (after.properties ?? {}) as Values);
  return changes;
}

interface Running<Handle> {
  element: Element;
  handle: Handle;
  options: Values;
  identity: unknown;
}

/** One handle for the component's whole life, which passes calls on to whichever effect is running. */
function createStableHandle<Handle extends EffectHandle<never>>(
  running: RefObject<Running<Handle> | undefined>,
  methods: string[],
) {
  let announce: () => void;
  const started = new Promise<void>((resolve) => {
    announce = resolve;
  });
  const call =
    (method: string) =>
    (...args: unknown[]): unknown =>
      (running.current?.handle as Record<string, (...args: unknown[]) => unknown> | undefined)?.[method](...args);
  const handle = {
    ...Object.fromEntries(['set', 'pause', 'resume', 'destroy', ...methods].map((method) => [method, call(method)])),
    // StrictMode starts an effect twice, so this looks a moment later for the one that has stayed.
    get ready() {
      return started.then(() => running.current?.handle.ready);
    },
  };
  return { handle: handle as unknown as Handle, announce: () => announce() };
}

/**
 * Keeps an effect on an element, with these options. It starts again only when the element or `identity` changes.
 * `methods` are the handle's own, besides those that every effect has.
 */
export function useEffectOn<Options extends object, Handle extends EffectHandle<never>>(
  start: Start<Options, Handle>,
  source: ElementSource,
  options: Options | undefined,
  methods: string[] = [],
  identity?: unknown,
): Handle {
  const running = useRef<Running<Handle> | undefined>(undefined);
  const [{ handle, announce }] = useState(() => createStableHandle(running, methods));

  // A ref can come to hold another element with no change of props, so this runs after every render.
  useEffect(() => {
    const element = source && 'current' in source ? source.current : source;
    const wanted: Values = { ...options };
    const { current } = running;
    if (current && current.element === element && current.identity === identity) {
      const changes = changesBetween(current.options, wanted);
      if (Object.keys(changes).length > 0) current.handle.set(changes as never);
      current.options = wanted;
      return;
    }
    current?.handle.destroy();
    running.current = undefined;
    if (!element) return;
    // Each effect is taken off by its own hook, so one never has to replace another.
    running.current = {
      element,
      handle: start(element, { ...wanted, stack: true } as Options),
      options: wanted,
      identity,
    };
    announce();
  });

  useEffect(
    () => () => {
      running.current?.handle.destroy();
      running.current = undefined;
    },
    [],
  );
  return handle;
}
