// Programs are written against everything in api.txt, so lines may be added to it but not changed or removed.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import ts from 'typescript';
import { expect, test } from 'vitest';

const entries = Object.entries(JSON.parse(readFileSync('package.json', 'utf8')).exports).filter(
  ([name, { types }]) => types && !/client|browser/.test(name),
);

function listExports() {
  const program = ts.createProgram(
    entries.map(([, { types }]) => types),
    {
      module: ts.ModuleKind.NodeNext,
      strict: true,
      skipLibCheck: true,
    },
  );
  const checker = program.getTypeChecker();
  const show = (type) =>
    checker
      .typeToString(
        type,
        undefined,
        ts.TypeFormatFlags.NoTruncation | ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope,
      )
      .replace(/<(Object3DEventMap|unknown, TextureEventMap|ArrayBufferLike)>/g, '');
  const isOurs = ({ declarations = [] }) =>
    declarations.some((node) => resolve(node.getSourceFile().fileName).startsWith(resolve('dist')));
  const isPublic = ({ name, valueDeclaration: node }) =>
    !name.startsWith('#') &&
    !(node && ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier);
  const members = (type, isListed = () => true) =>
    checker
      .getPropertiesOfType(type)
      .filter((member) => isOurs(member) && isPublic(member) && isListed(member))
      .map(
        (member) =>
          `    ${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}: ${show(checker.getTypeOfSymbol(member))}`,
      )
      .sort();

  function describe(exported) {
    const symbol = exported.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(exported) : exported;
    const { name } = exported;
    if (!(symbol.flags & ts.SymbolFlags.Value))
      return [`  type ${name}`, ...members(checker.getDeclaredTypeOfSymbol(symbol))];
    const type = checker.getTypeOfSymbol(symbol);
    if (!(symbol.flags & ts.SymbolFlags.Class)) return [`  ${name}: ${show(type)}`, ...members(type)];
    const instance = checker.getDeclaredTypeOfSymbol(symbol);
    // What comes from another exported class is listed there.
    const isOwn = ({ valueDeclaration: node }) =>
      !/^Unity/.test(node?.parent.name?.text) || node.parent.name.text === name;
    const made = type.getConstructSignatures().map((signature) => `    new ${checker.signatureToString(signature)}`);
    const base = instance.getBaseTypes().map((parent) => ` extends ${show(parent)}`);
    return [`  class ${name}${base}`, ...made, ...members(instance, isOwn)];
  }

  return entries.flatMap(([name, { types }]) => {
    const exports = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(types)));
    return [`ripplelab${name.slice(1)}`, ...exports.sort((a, b) => (a.name < b.name ? -1 : 1)).flatMap(describe), ''];
  });
}

function listFlags() {
  const help = (...args) => execFileSync(process.execPath, ['dist/cli.js', ...args, '--help'], { encoding: 'utf8' });
  const commands = [
    ...help()
      .split('Commands:')[1]
      .matchAll(/^ {2}(\w+) \[options\]/gm),
  ].map(([, name]) => name);
  return commands.flatMap((command) => {
    const text = help(command);
    return [/^Usage: (.*)/.exec(text)[1], ...[...text.matchAll(/^ {2}-\S.*?(?= {2}|$)/gm)].map(([flag]) => flag), ''];
  });
}

test('the exports and flags are those that were promised', async () => {
  await expect([...listExports(), ...listFlags()].join('\n')).toMatchFileSnapshot('api.txt');
});
