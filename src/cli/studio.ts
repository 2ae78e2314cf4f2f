import type { Clip, Job, Size, Studio, VideoFormat } from '../stage/job.ts';
import { Session, type SessionSettings } from './session.ts';
import { type Handouts, type Receiver, StudioServer } from './studio-server.ts';

declare const studio: Studio;

/** A job that is open in a browser. */
export interface Shoot {
  size: Size;
  /** RGBA, top row first. */
  pixels(time: number): Promise<Buffer>;
  record(format: VideoFormat, clip: Clip, output: Receiver['output'], onFrame: () => void): Promise<void>;
}

export async function withShoot(
  job: Job,
  handouts: Handouts,
  settings: SessionSettings,
  work: (shoot: Shoot) => Promise<void>,
): Promise<void> {
  const server = new StudioServer(handouts);
  let session: Session | undefined;
  try {
    session = await Session.open(settings, await server.listen());
    await work(await openShoot(job, session, server));
  } finally {
    session?.close();
    server.close();
  }
}

async function openShoot(job: Job, session: Session, server: StudioServer): Promise<Shoot> {
  const call: Session['call'] = (work, ...args) =>
    session.call(work, ...args).catch((thrown) => Promise.reject(server.failure ?? thrown));
  const { size, warnings = [] } = await call((job) => studio.open(job), job);
  for (const warning of warnings) console.error(`warning: ${warning}`);
  return {
    size,
    async pixels(time) {
      const posted: Buffer[] = [];
      server.receiver = { output: (bytes) => posted.push(bytes) };
      await call((time) => studio.draw(time), time);
      return posted[0];
    },
    record(format, clip, output, onFrame) {
      const frame = (): void => {
        session.noteProgress();
        onFrame();
      };
      server.receiver = { output, frame };
      return call((format, clip) => studio.record(format, clip), format, clip);
    },
  };
}
