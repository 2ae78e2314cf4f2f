export type { CompiledShader } from '../format/shader.ts';
export { type CompileOptions, type CompileResult, compile } from './compile.ts';
export { type Diagnostic, formatDiagnostic } from './source/log.ts';
