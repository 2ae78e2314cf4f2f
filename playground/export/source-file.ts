import { basename } from 'pathe';
import { decode } from '../../src/compiler/source/decode.ts';
import { attachment } from '../work/attachments.ts';
import type { ShaderWork } from '../work/schema.ts';

export interface SourceFile {
  name: string;
  content(): Promise<Blob>;
  /** What will be lost. */
  warning?(): Promise<string | undefined>;
}

/** Until its text is changed, a shader is saved as the very bytes that were opened. */
export function shaderFile({ path, source, original }: ShaderWork): SourceFile {
  const unchanged = async (): Promise<Blob | undefined> => {
    const file = original ? await attachment(original).catch(() => undefined) : undefined;
    return file && decode(new Uint8Array(await file.arrayBuffer())) === source ? file : undefined;
  };
  return {
    name: `${basename(path).replace(/(\.shader)?(\.txt)?$/i, '')}.shader`,
    content: async () => (await unchanged()) ?? new Blob([source], { type: 'text/plain' }),
    warning: async () =>
      source.includes('\ufffd') && !(await unchanged())
        ? 'The file was not UTF-8. The characters shown as \ufffd will be saved that way, so keep your original.'
        : undefined,
  };
}
