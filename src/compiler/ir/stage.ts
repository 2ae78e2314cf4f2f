import type { Span } from '../source/source-file.ts';
import type { Statement, Variable } from './module.ts';
import type { Interpolation } from './types.ts';

export type BuiltIn = 'position' | 'pointSize' | 'vertexId' | 'instanceId' | 'pixel' | 'frontFacing' | 'depth';

/** A scalar or vector that enters or leaves a stage. */
export type Port =
  | { kind: 'attribute'; semantic: string }
  | { kind: 'varying'; semantic: string; interpolation: Interpolation | undefined }
  | { kind: 'target'; index: number }
  | { kind: 'builtIn'; name: BuiltIn };

/** An entry point with its structs and parameters unpacked to ports. */
export interface Stage {
  name: 'vertex' | 'fragment';
  span: Span;
  ports: Map<Variable, Port>;
  body: Statement[];
  /** The entry point gives a first colour of its own. */
  writesColor?: boolean;
}
