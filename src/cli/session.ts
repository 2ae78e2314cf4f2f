import { type BrowserSettings, launchOptions } from './browser.ts';
import { DevTools } from './devtools.ts';
import { Failure } from './failure.ts';

export interface SessionSettings extends BrowserSettings {
  /** The seconds that one call may go without progress. */
  timeout: number;
}

export class Timeout extends Failure {}

/** A busy machine needs this long to start a browser, however quick its frames are meant to be. */
const LEAST_START_SECONDS = 60;
/** A longer delay overflows `setTimeout`, which then fires at once. */
const LONGEST_DELAY = 2 ** 31 - 1;

interface Evaluation<Result> {
  result: { value: Result };
  exceptionDetails?: { text: string; exception?: { description?: string } };
}

/** One page in a browser of its own. A call ends in its result or in a `Failure`: it never hangs. */
export class Session {
  readonly #devTools: DevTools;
  readonly #timeout: number;
  #id: string | undefined;
  #timer: NodeJS.Timeout | undefined;

  static async open(settings: SessionSettings, url?: string): Promise<Session> {
    const session = new Session(new DevTools(await launchOptions(settings)), settings.timeout);
    try {
      await session.#within(Math.max(settings.timeout, LEAST_START_SECONDS), 'to start', session.#attach(url));
      return session;
    } catch (thrown) {
      session.close();
      throw thrown;
    }
  }

  private constructor(devTools: DevTools, timeout: number) {
    this.#devTools = devTools;
    this.#timeout = timeout;
    devTools.on('Inspector.targetCrashed', () => devTools.close(new Failure("the browser's page crashed")));
  }

  /** `work` goes to the page as text, so it can use only its arguments and the page's globals. */
  call<Args extends unknown[], Result>(work: (...args: Args) => Result, ...args: Args): Promise<Awaited<Result>> {
    const expression = `(${work})(...JSON.parse(${JSON.stringify(JSON.stringify(args))}))`;
    return this.#within(this.#timeout, 'on this shader, which may have a loop with no end', this.#evaluate(expression));
  }

  /** Gives the running call its whole time again. */
  noteProgress(): void {
    this.#timer?.refresh();
  }

  close(): void {
    this.#devTools.close();
  }

  async #attach(url?: string): Promise<void> {
    const { targetId } = await this.#send<{ targetId: string }>('Target.createTarget', { url: 'about:blank' });
    const attached = await this.#send<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
    this.#id = attached.sessionId;
    await this.#send('Inspector.enable');
    if (!url) return;
    const { errorText } = await this.#send<{ errorText?: string }>('Page.navigate', { url });
    if (errorText) throw new Failure(`the browser could not open the page that draws: ${errorText}`);
    await this.#evaluate("document.readyState === 'complete' || new Promise((done) => { onload = () => done(); })");
  }

  async #evaluate<Result>(expression: string): Promise<Result> {
    const params = { expression, awaitPromise: true, returnByValue: true };
    const { result, exceptionDetails } = await this.#send<Evaluation<Result>>('Runtime.evaluate', params);
    if (!exceptionDetails) return result.value;
    const description = exceptionDetails.exception?.description ?? exceptionDetails.text;
    throw new Failure(description.replace(/^\w*Error: /, '').split(/\n\s+at /)[0]);
  }

  #send<Result>(method: string, params?: object): Promise<Result> {
    return this.#devTools.send(method, params, this.#id);
  }

  #within<Result>(seconds: number, task: string, work: Promise<Result>): Promise<Result> {
    const timeout = new Timeout(`the browser took over ${seconds} s ${task}. --timeout allows more`);
    this.#timer = setTimeout(() => this.#devTools.close(timeout), Math.min(1000 * seconds, LONGEST_DELAY));
    return work.finally(() => {
      clearTimeout(this.#timer);
      this.#timer = undefined;
    });
  }
}
