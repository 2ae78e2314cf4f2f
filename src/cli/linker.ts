import type { Program } from '../format/shader.ts';
import { causeOf, Failure } from './failure.ts';
import { Session, type SessionSettings, Timeout } from './session.ts';

type Sources = Pick<Program, 'vertex' | 'fragment'>;

/** Any browser that is in working order links this. */
const CONTROL: Sources = {
  vertex: '#version 300 es\nvoid main() { gl_Position = vec4(0); }',
  fragment: '#version 300 es\nout lowp vec4 color;\nvoid main() { color = vec4(1); }',
};

/** Links programs in one browser, and starts another if that one dies. */
export class Linker {
  readonly #settings: SessionSettings;
  #session: Session | undefined;

  constructor(settings: SessionSettings) {
    this.#settings = settings;
  }

  /**
   * For each program, the browser's complaint, or '' if it linked. Programs are blamed for a crash only if they also
   * bring down a fresh browser that has just linked the control. It throws if no browser works.
   */
  async link(programs: readonly Sources[]): Promise<string[]> {
    const sources = programs.map(({ vertex, fragment }) => ({ vertex, fragment }));
    for (let isRetry = false; ; isRetry = true) {
      const session = this.#session ?? (await this.#start());
      try {
        return await session.call(linkInPage, sources);
      } catch (thrown) {
        this.close();
        if (!isRetry && !(thrown instanceof Timeout)) continue;
        await this.#start();
        return programs.map(() => causeOf(thrown));
      }
    }
  }

  close(): void {
    this.#session?.close();
    this.#session = undefined;
  }

  async #start(): Promise<Session> {
    this.#session = await Session.open(this.#settings);
    const [complaint] = await this.#session.call(linkInPage, [CONTROL]);
    if (complaint) throw new Failure(`this browser cannot link even an empty shader: ${complaint}`);
    return this.#session;
  }
}

/** Sent to the page as text, so it can use nothing from this module. */
function linkInPage(programs: Sources[]): string[] {
  const scope = globalThis as { linker?: WebGL2RenderingContext | null };
  scope.linker ??= document.createElement('canvas').getContext('webgl2');
  const gl = scope.linker;
  if (!gl) throw new Error('this browser offers no WebGL2');
  return programs.map(({ vertex, fragment }) => {
    const program = gl.createProgram();
    const shaders = [gl.VERTEX_SHADER, gl.FRAGMENT_SHADER].map((type, stage) => {
      const shader = gl.createShader(type) as WebGLShader;
      gl.shaderSource(shader, stage === 0 ? vertex : fragment);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
      return shader;
    });
    gl.linkProgram(program);
    let complaint = '';
    if (!gl.getProgramParameter(program, gl.LINK_STATUS)) {
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      complaint = logs
        .join(' ')
        .replace(/[\s\0]+/g, ' ')
        .trim();
      // When the GPU process dies, every link fails in silence, and only later does the context say that it is lost.
      if (!complaint) throw new Error('the WebGL context was lost');
    }
    for (const shader of shaders) gl.deleteShader(shader);
    gl.deleteProgram(program);
    return complaint;
  });
}
