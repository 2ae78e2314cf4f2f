const MOST_STEPS = 500;
/** Changes of one gesture that come quicker than this are one step. */
const GESTURE_MS = 800;

/** Earlier and later states of something that is never changed in place. */
export class History<State> {
  readonly #past: State[] = [];
  #future: State[] = [];
  #gesture: { name?: string; at: number } = { at: 0 };

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Call it with the state that is about to be replaced. */
  record(state: State, gesture?: string): void {
    const at = performance.now();
    const continues = gesture !== undefined && gesture === this.#gesture.name && at - this.#gesture.at < GESTURE_MS;
    if (!continues && this.#past.push(state) > MOST_STEPS) this.#past.shift();
    this.#future = [];
    this.#gesture = { name: gesture, at };
  }

  undo(present: State): State | undefined {
    return this.#move(present, this.#past, this.#future);
  }

  redo(present: State): State | undefined {
    return this.#move(present, this.#future, this.#past);
  }

  #move(present: State, from: State[], to: State[]): State | undefined {
    this.#gesture = { at: 0 };
    if (from.length > 0) to.push(present);
    return from.pop();
  }
}
