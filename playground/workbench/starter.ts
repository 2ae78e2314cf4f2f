import type { ShaderWork } from '../work/schema.ts';
import { newShaderWork } from '../work/work.ts';
import source from './starter.shader?raw';

export function starterWork(): ShaderWork {
  return newShaderWork('/Lagoon.shader', source);
}
