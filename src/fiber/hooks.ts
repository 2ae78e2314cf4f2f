import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'react';

export type Props = Record<string, unknown>;

/** An object whose options can change while it lives. */
export interface Tunable {
  readonly options: object;
  time: number | undefined;
  set(options: object): unknown;
  dispose(): void;
}

/** Made once for these `inputs`, and disposed with the component. */
export function useDisposable<T extends { dispose(): void }>(create: () => T, inputs: readonly unknown[] = []): T {
  const owned = useMemo(() => ({ object: create(), isMounted: false }), inputs);
  useEffect(() => {
    owned.isMounted = true;
    return () => {
      owned.isMounted = false;
      // StrictMode unmounts and mounts again at once, which must not free anything.
      queueMicrotask(() => owned.isMounted || owned.object.dispose());
    };
  }, [owned]);
  return owned.object;
}

/** A literal such as `[1, 0]` is a new object at each render, but no new value. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  const isLiteral = (value: unknown): value is Props => Array.isArray(value) || value?.constructor === Object;
  if (!isLiteral(a) || !isLiteral(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSame(a[key], b[key]));
}

/** Calls `apply` with the values that differ from the last render's, and asks for a frame. One that has gone is `undefined`. */
export function useChanges(target: object, values: Props, apply: (changes: Props) => void): void {
  const invalidate = useThree((state) => state.invalidate);
  const applied = useRef<{ target: object; values: Props }>(undefined);
  useLayoutEffect(() => {
    const before = applied.current?.target === target ? applied.current.values : {};
    const names = Object.keys({ ...before, ...values }).filter((name) => !isSame(before[name], values[name]));
    if (names.length > 0) {
      apply(Object.fromEntries(names.map((name) => [name, values[name]])));
      invalidate();
    }
    applied.current = { target, values };
  });
}

/** Keeps the target's options and `time` in step with the props. Returns the other props. */
export function useOptions(target: Tunable, { time, ...props }: Props): Props {
  const entries = Object.entries(props);
  const options = Object.fromEntries(entries.filter(([name]) => name in target.options));
  useChanges(target, options, (changes) => target.set(changes));
  useChanges(target, { time }, (changes) => Object.assign(target, changes));
  return Object.fromEntries(entries.filter(([name]) => !(name in options)));
}

/** With `frameloop="demand"`, asks for another frame for as long as something moves by itself. */
export function useAnimation(isMoving: () => boolean): void {
  useFrame(({ frameloop, invalidate }) => {
    if (frameloop === 'demand' && isMoving()) invalidate();
  });
}
