export type { CompiledShader } from '../format/shader.ts';
export { type Diagnostic, formatDiagnostic } from './source/log.ts';
