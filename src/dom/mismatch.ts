/** Our drawing would differ from the browser's, so the page is left alone. The user gets it as a warning. */
export class Mismatch extends Error {
  /** Known by this, since `ripplelab/content` may come with its own copy of the class. */
  override readonly name = 'Mismatch';

  constructor(cause: string, cure: string) {
    super(`ripplelab: the element is left as it is, because ${cause}. ${cure}.`);
  }
}

export const isMismatch = (problem: unknown): problem is Mismatch => (problem as Error).name === 'Mismatch';
