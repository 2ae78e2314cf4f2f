/** Runs in the page before anything else. It only counts; every call goes through. */
export function installSpies() {
  const spy = { frames: 0, draws: 0, contexts: [], errors: [], warnings: [], live: {} };
  window.spy = spy;
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after(result, args, this);
      return result;
    };
  };
  const requestFrame = requestAnimationFrame.bind(window);
  window.nextFrames = async (count = 3) => {
    for (let i = 0; i < count; i++) await new Promise(requestFrame);
  };
  wrap(window, 'requestAnimationFrame', () => spy.frames++);
  wrap(HTMLCanvasElement.prototype, 'getContext', (gl, [kind]) => kind === 'webgl2' && gl && spy.contexts.push(gl));
  const gl = WebGL2RenderingContext.prototype;
  wrap(gl, 'drawArrays', () => spy.draws++);
  for (const kind of ['Texture', 'Framebuffer', 'Buffer']) {
    spy.live[kind] = new Set();
    wrap(gl, `create${kind}`, (made) => spy.live[kind].add(made));
    wrap(gl, `delete${kind}`, (_, [gone]) => spy.live[kind].delete(gone));
  }
  wrap(console, 'warn', (_, [message]) => spy.warnings.push(message));
  addEventListener('error', ({ message }) => spy.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => spy.errors.push(reason.message));

  /** Replaces the display's clock. `play` then runs frames at exact times. */
  let now = 1000;
  let waiting = new Map();
  window.takeClock = () => {
    window.requestAnimationFrame = (callback) => {
      waiting.set(++spy.frames, callback);
      return spy.frames;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
  };
  window.play = (seconds, fps = 30) => {
    const start = now;
    for (let frame = 0; frame <= Math.round(seconds * fps); frame++) {
      now = start + (frame * 1000) / fps;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
    }
    return waiting.size;
  };
}
