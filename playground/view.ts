/** One page of the playground. */
export interface View {
  element: HTMLElement;
  /** A photo or a video was dropped on the page. */
  takePicture?(file: File): Promise<void>;
  dispose(): void;
}
