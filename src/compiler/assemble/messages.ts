import { LIMITS } from '../source/limits.ts';
import { error, type Problem, warning } from '../source/log.ts';
import { SourceFile, type Span } from '../source/source-file.ts';
import { didYouMean } from '../source/suggest.ts';

export function fileTooLong({ path, text }: SourceFile): Problem {
  // Locating a problem costs time for each line, so it is placed in the file's opening alone.
  const opening = new SourceFile(path, text.slice(0, 80)).span(0, 1);
  return error(opening, 'limit', `the file is longer than the limit of ${LIMITS.sourceLength} characters`);
}

export function noSubShader(span: Span): Problem {
  return error(span, 'no-subshader', 'the shader has no SubShader, so it has nothing of its own to draw');
}

export function nothingToDraw(span: Span): Problem {
  return error(span, 'no-pass', 'this SubShader has no pass that a forward renderer draws');
}

export function unsupportedPipeline(span: Span, pipeline: string): Problem {
  return error(span, 'unsupported', `only the built-in and universal render pipelines are supported, not ${pipeline}`);
}

export function unsupportedLanguage(span: Span): Problem {
  return error(span, 'unsupported', 'GLSLPROGRAM blocks are not supported: write the pass as a CGPROGRAM');
}

export function tooManyPasses(span: Span): Problem {
  return error(span, 'limit', `this SubShader comes to more than ${LIMITS.blocks} passes`);
}

export function skippedSubShader({ span, message }: Problem): Problem {
  return warning(span, 'skipped-subshader', `${message}; a later SubShader is used`);
}

export function surfaceInPass(span: Span): Problem {
  return error(span, 'surface-in-pass', 'a surface shader makes its own passes: move it out of this Pass');
}

export function programOutsidePass(span: Span): Problem {
  return error(span, 'program-outside-pass', 'this program has no `#pragma surface`, so it must stand inside a Pass');
}

export function unknownLightMode(span: Span, mode: string, known: Iterable<string>): Problem {
  const message = `no renderer here draws the LightMode \`${mode}\`, so this pass is left out`;
  return warning(span, 'unknown-light-mode', message + didYouMean(mode, known));
}

export function unknownShader(span: Span, name: string): Problem {
  return error(
    span,
    'unknown-shader',
    `UsePass needs the shader "${name}", which is neither built in nor in the project`,
  );
}

export function unknownPass(span: Span, shader: string, pass: string): Problem {
  return error(span, 'unknown-pass', `the shader "${shader}" has no pass named "${pass}"`);
}

export function unknownFallback(span: Span, name: string): Problem {
  return error(span, 'unknown-shader', `"${name}" is neither built in nor in the project`);
}

export function uselessFallback(span: Span, { message }: Problem): Problem {
  return warning(span, 'useless-fallback', `this Fallback lends no shadow caster: ${message}`);
}

export function featureDropped({ span, message }: Problem, features: string[]): Problem {
  const names = features.join(' and ');
  return warning(
    span,
    'feature-dropped',
    `this pass is drawn without ${names}, as it fails with ${names} on: ${message}`,
  );
}

export function missingDeclaration(span: Span, name: string, type: string): Problem {
  const cure = `a property needs a declaration in the program too. Add \`${type} ${name};\` above its use`;
  return error(span, 'unknown-name', `unknown identifier \`${name}\`: ${cure}`);
}

export function missingLibraryInclude(span: Span, name: string, include: string): Problem {
  return error(span, 'unknown-name', `unknown name \`${name}\`: it needs \`#include "${include}"\` above its use`);
}
