interface HasOptions {
  readonly options: object;
  set(options: object): unknown;
}

const done = /* @__PURE__ */ new WeakSet<object>();

/**
 * Makes `effect.speed = 2` mean `effect.set({ speed: 2 })`, for the effect's whole class. React Three Fiber's `extend`
 * and most tweening and GUI libraries only assign. Fiber resets a removed prop to its default only if the constructor's
 * `length` is 0, so give each parameter a default.
 */
export function exposeOptions(effect: HasOptions): void {
  const prototype = Object.getPrototypeOf(effect);
  if (done.has(prototype)) return;
  done.add(prototype);
  for (const name of Object.keys(effect.options).filter((each) => !(each in effect))) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      get(this: HasOptions): unknown {
        return (this.options as Record<string, unknown> | undefined)?.[name];
      },
      set(this: HasOptions, value: unknown): void {
        this.set({ [name]: value });
      },
    });
  }
}
