import { spawn } from 'node:child_process';
import { EventEmitter } from 'node:events';
import { mkdtempSync, readlinkSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import type { LaunchOptions } from './browser.ts';
import { atExit } from './exit.ts';
import { causeOf, Failure } from './failure.ts';

const FLAGS = [
  '--headless',
  '--no-startup-window',
  '--no-first-run',
  '--no-proxy-server',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-default-apps',
  '--disable-extensions',
  '--disable-breakpad',
  '--disable-background-timer-throttling',
  '--disable-renderer-backgrounding',
  // A container's /dev/shm holds 64 MB.
  '--disable-dev-shm-usage',
  // --timeout is the one limit on a frame.
  '--disable-gpu-watchdog',
  '--force-color-profile=srgb',
  // Without these, a new profile asks for the user's keyring.
  '--password-store=basic',
  '--use-mock-keychain',
  // Unlike a port, a pipe is ours alone, and the browser quits when we are gone.
  '--remote-debugging-pipe',
];
const LOG_LENGTH = 2000;

interface Message {
  id?: number;
  method?: string;
  result?: unknown;
  error?: { message: string };
}

interface Call {
  resolve(result: unknown): void;
  reject(error: Error): void;
}

/** A headless browser with a profile of its own, spoken to in the DevTools protocol. Its events are emitted by name. */
export class DevTools extends EventEmitter {
  readonly #input: Writable;
  readonly #calls = new Map<number, Call>();
  readonly #cleanUp: () => void;
  #lastId = 0;
  #hasAnswered = false;
  #end: Error | undefined;

  constructor({ executablePath, chromiumSandbox, args }: LaunchOptions) {
    super();
    const profile = mkdtempSync(join(tmpdir(), 'ripplelab-browser-'));
    const flags = [...FLAGS, ...args, ...(chromiumSandbox ? [] : ['--no-sandbox']), `--user-data-dir=${profile}`];
    const hasGroup = process.platform !== 'win32';
    const child = spawn(executablePath, flags, {
      stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
      detached: hasGroup,
    });
    this.#cleanUp = atExit(() => {
      // The whole group, since a GPU process that is stuck in a shader would outlive its parent.
      tolerate(() => child.pid && process.kill(hasGroup ? -child.pid : child.pid, 'SIGKILL'));
      for (const stream of child.stdio) stream?.destroy();
      // A browser that is killed leaves the folder of its socket behind.
      tolerate(() => rmSync(dirname(readlinkSync(join(profile, 'SingletonSocket'))), { recursive: true }));
      tolerate(() => rmSync(profile, { recursive: true, force: true, maxRetries: 5 }));
    });

    let log = '';
    child.stderr?.on('data', (text) => {
      log = (log + text).slice(-LOG_LENGTH);
    });
    const notStarted = (cause: string): Failure => new Failure(`${executablePath} did not start: ${cause}`);
    child.on('error', (error) => this.close(notStarted(causeOf(error))));
    child.on('exit', (code, signal) => {
      const status = signal ?? `exit code ${code}`;
      const lastWords = log.trim().split('\n').at(-1)?.slice(0, 300);
      this.close(this.#hasAnswered ? new Failure(`the browser stopped (${status})`) : notStarted(lastWords || status));
    });
    // A broken pipe means that the browser has gone, and `exit` says how.
    this.#input = (child.stdio[3] as Writable).on('error', () => {});
    this.#read((child.stdio[4] as Readable).on('error', () => {}));
  }

  send<Result>(method: string, params: object = {}, sessionId?: string): Promise<Result> {
    if (this.#end) return Promise.reject(this.#end);
    const id = ++this.#lastId;
    this.#input.write(`${JSON.stringify({ id, method, params, sessionId })}\0`);
    return new Promise((resolve, reject) => this.#calls.set(id, { resolve, reject }));
  }

  /** Ends the browser. Every call, waiting or still to come, fails with the first reason that was given. */
  close(reason: Error = new Failure('the browser was closed')): void {
    if (this.#end) return;
    this.#end = reason;
    this.#cleanUp();
    for (const call of this.#calls.values()) call.reject(reason);
  }

  #read(output: Readable): void {
    let unfinished = '';
    output.setEncoding('utf8').on('data', (text: string) => {
      const messages = (unfinished + text).split('\0');
      unfinished = messages.pop() as string;
      for (const message of messages) this.#receive(JSON.parse(message));
    });
  }

  #receive({ id = 0, method, result, error }: Message): void {
    this.#hasAnswered = true;
    if (method) this.emit(method);
    const call = this.#calls.get(id);
    this.#calls.delete(id);
    if (error) call?.reject(new Failure(`the browser failed: ${error.message}`));
    else call?.resolve(result);
  }
}

/** A browser that has already gone, or a temporary file that stays, is no reason to fail a run. */
function tolerate(step: () => unknown): void {
  try {
    step();
  } catch {}
}
