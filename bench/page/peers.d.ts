declare module 'jquery.ripples';

/** As much of jQuery as the benchmark uses. */
declare module 'jquery' {
  interface Selection {
    ripples(...args: unknown[]): Selection;
  }
  export default function $(element: Element): Selection;
}
