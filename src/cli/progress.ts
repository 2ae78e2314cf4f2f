const WIDTH = 24;

/** A bar on a terminal, and nothing in a pipe or a log. */
export class Progress {
  readonly #label: string;
  readonly #total: number;
  readonly #start = performance.now();
  #done = 0;

  constructor(label: string, total: number) {
    this.#label = label;
    this.#total = total;
  }

  step(): void {
    const share = ++this.#done / this.#total;
    const bar = '█'.repeat(Math.round(share * WIDTH)).padEnd(WIDTH, '░');
    const left = Math.ceil(((performance.now() - this.#start) / 1000) * (1 / share - 1));
    this.#show(share < 1 ? `${this.#label} ${bar} ${this.#done}/${this.#total}, ${left} s left` : '');
  }

  clear(): void {
    this.#show('');
  }

  #show(line: string): void {
    if (process.stderr.isTTY) process.stderr.write(`\r${line}\x1b[K`);
  }
}
