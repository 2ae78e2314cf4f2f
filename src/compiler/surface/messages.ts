import { error, type Problem, warning } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import { didYouMean } from '../source/suggest.ts';

export function incompletePragma(span: Span): Problem {
  return error(span, 'surface-pragma', '`#pragma surface` needs a function and a lighting model, as in `surf Lambert`');
}

export function unknownOption(span: Span, option: string, known: Iterable<string>): Problem {
  return warning(span, 'surface-option', `unknown surface option \`${option}\`${didYouMean(option, known)}`);
}

export function tessellation(span: Span): Problem {
  return warning(span, 'untessellated', 'WebGL2 has no tessellation stage, so the mesh is drawn with its own vertices');
}

export function missingFunction(span: Span, role: string, name: string, known: Iterable<string>): Problem {
  return error(span, 'unknown-name', `the ${role} function \`${name}\` is not defined${didYouMean(name, known)}`);
}

export function wrongSignature(span: Span, name: string, parameters: string): Problem {
  return error(span, 'surface-signature', `\`${name}\` must take ${parameters}`);
}

export function missingMember(span: Span, struct: string, member: string): Problem {
  return error(span, 'surface-signature', `\`${struct}\` needs a member named \`${member}\``);
}
