import { type ComponentPropsWithoutRef, type ReactNode, type Ref, useEffect, useRef, useState } from 'react';
import { transitionEffect } from '../effects/transition/transition.ts';
import { type TransitionHandle, type TransitionOptions, transition } from '../index.ts';
import { splitProps, useHostElement } from './effect-component.ts';

/** The options of `transition`, and the props of an `<img>`. */
interface TransitionProps extends Partial<TransitionOptions>, Omit<ComponentPropsWithoutRef<'img'>, 'src' | 'srcSet'> {
  /** The picture to show. Each new one starts a ring. */
  src: string;
  /** Gets the image. */
  elementRef?: Ref<HTMLElement>;
  /** The image now shows `src` by itself. */
  onTransitioned?(src: string): void;
}

/** An `<img>` that changes to each new `src` with a ring. */
export function Transition({ src, onTransitioned, ...props }: TransitionProps): ReactNode {
  const [options, rest] = splitProps(props, [transitionEffect.options]);
  const image = useRef<HTMLElement>(null);
  // The transition writes the attribute from here on, so React must never see it change.
  const [first] = useState(src);
  const latest = useRef<{ src: string; handle?: TransitionHandle }>({ src });
  const notify = useRef(onTransitioned);

  useEffect(() => {
    notify.current = onTransitioned;
    const defaults = Object.fromEntries(Object.keys(transitionEffect.options).map((name) => [name, undefined]));
    if (latest.current.src === src) {
      latest.current.handle?.set({ ...defaults, ...options });
      return;
    }
    const handle = transition(image.current, src, options);
    latest.current = { src, handle };
    handle.then((isDone) => isDone && notify.current?.(src));
  });
  useEffect(() => () => latest.current.handle?.destroy(), []);
  return useHostElement(image, { ...rest, src: first });
}
