import { Abort } from '../../source/log.ts';
import { badName, missingPort } from '../messages.ts';
import type { GraphNode, Port, Saved } from '../model.ts';
import { referenceOf } from '../reference-names.ts';
import { isIdentifier, quoted } from './line.ts';
import type { Step } from './step.ts';

const isEnum = ({ fields }: Saved): boolean => fields.flag('m_KeywordType');

/** The macros of a keyword: one for a boolean, and one for each entry of an enum. */
function macrosOf(keyword: Saved): string[] {
  const name = referenceOf(keyword);
  const entries = keyword.fields.list('m_Entries').map((entry) => `${name}_${entry.text('referenceName')}`);
  const macros = isEnum(keyword) ? entries : [name];
  const wrong = [name, ...macros].find((macro) => !isIdentifier(macro));
  if (wrong !== undefined) throw new Abort(badName(keyword, wrong));
  return macros;
}

/** By the keyword's definition. A predefined one belongs to the pipeline, and a dynamic branch is a variant here. */
const PRAGMAS = ['shader_feature', 'multi_compile', undefined, 'multi_compile'];

export function keywordPragma(keyword: Saved): string[] {
  const pragma = PRAGMAS[keyword.fields.number('m_KeywordDefinition')];
  return pragma ? [`#pragma ${pragma} ${isEnum(keyword) ? '' : '_ '}${macrosOf(keyword).join(' ')}`] : [];
}

export function keywordProperty(keyword: Saved): string[] {
  const { fields } = keyword;
  if (!fields.flag('m_GeneratePropertyBlock') || keywordPragma(keyword).length === 0) return [];
  const name = referenceOf(keyword);
  const entries = macrosOf(keyword).map((macro) => macro.slice(name.length + 1));
  const heading = isEnum(keyword)
    ? `[KeywordEnum(${entries.join(', ')})] ${name}`
    : `[Toggle(${name})] ${name.replace(/(.)_ON$/, '$1')}`;
  return [`${heading} (${quoted(fields.text('m_Name'))}, Float) = ${fields.number('m_Value')}`];
}

/** The last input is taken when no macro of the others is defined. */
export function planKeyword(node: GraphNode, keyword: Saved): Step {
  const macros = macrosOf(keyword);
  const ids = isEnum(keyword) ? keyword.fields.list('m_Entries').map((entry) => entry.number('id')) : [1, 2];
  const inputs = ids.map((id, at): Port => {
    const input = node.inputs.find((port) => port.id === id) ?? node.inputs[at];
    if (!input) throw new Abort(missingPort(node, macros[at] ?? 'Off'));
    return input;
  });
  if (inputs.length < 2) throw new Abort(missingPort(node, 'B'));
  const tests = macros.slice(0, inputs.length - 1).map((macro) => `defined(${macro})`);
  return {
    reads: inputs.map((input, at) => [input, tests[at] ?? tests.map((test) => `!${test}`).join(' && ')]),
    write(code) {
      const [output] = node.outputs;
      const name = code.name();
      for (const [at, input] of inputs.entries()) {
        code.emit(tests[at] ? `#${at > 0 ? 'elif' : 'if'} ${tests[at]}` : '#else');
        code.emit(`${code.typeOf(output)} ${name} = ${code.input(input)};`);
      }
      code.emit('#endif');
      return new Map([[output, name]]);
    },
  };
}
