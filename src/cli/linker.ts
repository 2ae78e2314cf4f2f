import type { Browser, Page } from 'playwright-core';
import type { Program } from '../format/shader.ts';
import { causeOf } from './failure.ts';

type Sources = Pick<Program, 'vertex' | 'fragment'>;

/** Links programs in one browser. A program that takes its page down costs only that page. */
export class Linker {
  readonly #browser: Browser;
  #page: Page | undefined;

  constructor(browser: Browser) {
    this.#browser = browser;
  }

  /** For each program, the browser's complaint, or '' if it linked. */
  async link(programs: readonly Sources[]): Promise<string[]> {
    this.#page ??= await this.#browser.newPage();
    try {
      const sources = programs.map(({ vertex, fragment }) => ({ vertex, fragment }));
      return await this.#page.evaluate(linkInPage, sources);
    } catch (thrown) {
      await this.#page.close();
      this.#page = undefined;
      return programs.map(() => causeOf(thrown));
    }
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
      if (gl.isContextLost()) throw new Error('the WebGL context was lost');
      const logs = [...shaders.map((shader) => gl.getShaderInfoLog(shader)), gl.getProgramInfoLog(program)];
      complaint =
        logs
          .join(' ')
          .replace(/[\s\0]+/g, ' ')
          .trim() || 'no reason was given';
    }
    for (const shader of shaders) gl.deleteShader(shader);
    gl.deleteProgram(program);
    return complaint;
  });
}
