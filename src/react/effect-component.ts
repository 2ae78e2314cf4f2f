import {
  type ComponentPropsWithoutRef,
  createContext,
  createElement,
  type ElementType,
  Fragment,
  forwardRef,
  type ReactNode,
  type Ref,
  type RefObject,
  useContext,
  useEffect,
  useImperativeHandle,
  useRef,
  useState,
} from 'react';
import { PAGE_OPTIONS } from '../dom/playback.ts';
import type { EffectHandle, PageOptions } from '../index.ts';
import type { ElementSource } from './use-effect-on.ts';

type OwnProps<Options, Handle> = Partial<Options & PageOptions> & {
  /** Gets the effect's handle. */
  ref?: Ref<Handle>;
  /** Gets the element. */
  elementRef?: Ref<HTMLElement>;
};

type Props<Options, Handle, Tag extends ElementType> = OwnProps<Options, Handle> &
  Omit<ComponentPropsWithoutRef<Tag>, keyof OwnProps<Options, Handle> | 'as'>;

/** Renders an `<img>` if it has a `src`, or else a `<div>`, or whatever `as` names. Props that are no options go to that. */
export interface EffectComponent<Options, Handle = EffectHandle<Options>, Required = unknown> {
  <Tag extends ElementType>(props: Props<Options, Handle, Tag> & Required & { as: Tag }): ReactNode;
  (props: Props<Options, Handle, 'img'> & Required & { src: string }): ReactNode;
  (props: Props<Options, Handle, 'div'> & Required): ReactNode;
  displayName?: string;
}

/** The element of the nearest effect component, once that effect has started. */
const Host = /* @__PURE__ */ createContext<Element | null | undefined>(undefined);

/** The props that these specs name, and the others. */
export function splitProps(props: object, specs: object[]): Record<string, unknown>[] {
  const isOption = (name: string): boolean => specs.some((spec) => Object.hasOwn(spec, name));
  return [true, false].map((wanted) =>
    Object.fromEntries(Object.entries(props).filter(([name]) => isOption(name) === wanted)),
  );
}

/** Renders an element, and offers it to the effects among its children. */
export function useHostElement(element: RefObject<HTMLElement | null>, props: Record<string, unknown>): ReactNode {
  const { as: tag = 'src' in props ? 'img' : 'div', elementRef, children, ...rest } = props;
  const [started, setStarted] = useState<Element | null>(null);
  useEffect(() => setStarted(element.current));
  useImperativeHandle(elementRef as Ref<HTMLElement>, () => element.current as HTMLElement);

  // An image has no children of its own, so there they can only be further effects.
  const inside = createElement(Host.Provider, { value: started }, children as ReactNode);
  const isEmpty = tag === 'img' || (typeof tag !== 'string' && 'src' in rest) || 'dangerouslySetInnerHTML' in rest;
  const own = { ...rest, ref: element };
  if (isEmpty) return createElement(Fragment, null, createElement(tag as ElementType, own), inside);
  return createElement(tag as ElementType, own, inside);
}

/** `specs` tells the options from the element's own props. */
export function effectComponent<Options, Handle, Component>(
  name: string,
  useOn: (element: ElementSource, options: Options) => Handle,
  specs: () => object[],
): Component {
  const component = forwardRef<Handle, Record<string, unknown>>((props, ref) => {
    const [options, rest] = splitProps(props, [...specs(), PAGE_OPTIONS]);
    const own = useRef<HTMLElement>(null);
    const host = useContext(Host);
    // With `stack`, inside another effect, it has no element of its own.
    const isStacked = props.stack && host !== undefined;
    const handle = useOn(isStacked ? host : own, options as Options);
    useImperativeHandle(ref, () => handle, [handle]);
    const rendered = useHostElement(own, rest);
    return isStacked ? (props.children as ReactNode) : rendered;
  });
  component.displayName = name;
  return component as Component;
}
