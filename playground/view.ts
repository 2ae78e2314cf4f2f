/** One page of the playground. */
export interface View {
  element: HTMLElement;
  /** The desk was changed from outside: by a drop, a link or an edit on disk. */
  refresh?(): void;
  dispose(): void;
}
