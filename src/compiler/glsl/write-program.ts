import type { Program } from '../../format/shader.ts';
import type { Variable } from '../ir/module.ts';
import type { Stage } from '../ir/stage.ts';
import { isNumeric } from '../ir/types.ts';
import { compact } from './compact.ts';
import { Namer } from './namer.ts';
import { Resources } from './resources.ts';
import { StageWriter } from './stage.ts';

export function writeProgram(vertexStage: Stage, fragmentStage: Stage, uniforms: Variable[], minify = false): Program {
  const namer = new Namer(minify);
  const resources = new Resources(namer);
  // Uniforms choose first, so that they keep the names that hosts know.
  for (const { name, type } of uniforms) if (isNumeric(type)) resources.uniformName(name, type);

  const vertexWriter = new StageWriter(vertexStage, namer, resources);
  const fragmentWriter = new StageWriter(fragmentStage, namer, resources);
  const writesDepth = [...fragmentStage.ports.values()].some(
    (port) => port.kind === 'builtIn' && port.name === 'depth',
  );
  const print = (writer: StageWriter): string => (minify ? compact(writer.write()) : writer.write());
  return {
    vertex: print(vertexWriter),
    fragment: print(fragmentWriter),
    ...(fragmentWriter.discards && { discards: true }),
    ...(fragmentStage.writesColor && { writesColor: true }),
    ...(writesDepth && { writesDepth }),
    ...(fragmentWriter.readsObject && { fragmentReadsObject: true }),
    attributes: [...vertexWriter.attributes],
    uniforms: [...resources.uniforms.values()],
    samplers: [...resources.samplers.values()],
  };
}
