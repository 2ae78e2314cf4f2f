import { type Diagnostic, formatDiagnostic } from '../compiler/index.ts';
import { compileModule, type PluginOptions } from './compile-module.ts';
import { relativeUrl } from './module.ts';

/** The part of webpack's loader API that Turbopack has too. */
interface LoaderContext {
  resourcePath: string;
  getOptions(): PluginOptions;
  addDependency(path: string): void;
  emitWarning(warning: Error): void;
  emitError(error: Error): void;
}

/** With no stack, which would show our code where the user's shader is at fault. */
function errorOf(diagnostics: Diagnostic[]): Error {
  return Object.assign(new Error(diagnostics.map(formatDiagnostic).join('\n')), { stack: '' });
}

/** The plugin as a webpack-style loader, which is all that Turbopack takes. */
export default function loader(this: LoaderContext): string {
  return compileModule(this.resourcePath, this.getOptions(), {
    watch: (path) => this.addDependency(path),
    warn: (diagnostics) => this.emitWarning(errorOf(diagnostics)),
    fail: (diagnostics) => this.emitError(errorOf(diagnostics)),
    refer: relativeUrl,
  });
}
