export type { CompiledShader, TypedShader } from '../format/shader.ts';
export { type CompileOptions, type CompileResult, compile } from './compile.ts';
export { type Diagnostic, formatDiagnostic } from './source/log.ts';
