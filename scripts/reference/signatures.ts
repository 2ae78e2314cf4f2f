// Declarations and members as text, as near as can be to how they were written.
import ts from 'typescript';
import { isOurs, nodeOf, type Symbols } from './symbols.ts';

export interface Member {
  /** A property's name, or a method's name and parameters. */
  name: string;
  type: string;
  summary: string;
}

const FORMAT =
  ts.TypeFormatFlags.NoTruncation |
  ts.TypeFormatFlags.UseAliasDefinedOutsideCurrentScope |
  ts.TypeFormatFlags.UseSingleQuotesForStringLiteralType;

const written = (node: ts.Node): string => node.getText().replace(/^(export |declare )+|import\(.*?\)\.|;$/g, '');
const oneLine = (text: string): string =>
  text
    .replace(/\/\*\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ')
    .replace(/; }/g, ' }');
const typeParameters = ({ typeParameters: list }: ts.DeclarationWithTypeParameterChildren): string =>
  list ? `<${list.map(({ name }) => name.text).join(', ')}>` : '';

/** A parameter that is taken apart has no name of its own. */
function parameterName({ name, type }: ts.ParameterDeclaration): string {
  if (ts.isIdentifier(name)) return name.text;
  return type?.getText().includes('Props') ? 'props' : `${type?.getText().toLowerCase()}`;
}

export class Signatures {
  readonly #symbols: Symbols;
  readonly #checker: ts.TypeChecker;
  /** Exported names for types that the checker would spell out. */
  readonly #aliases: [spelled: string, name: string][];

  constructor(symbols: Symbols) {
    this.#symbols = symbols;
    this.#checker = symbols.checker;
    this.#aliases = [...symbols.exported]
      .map(nodeOf)
      .filter(ts.isTypeAliasDeclaration)
      .map(({ type, name }) => [written(type), name.text]);
  }

  /** Empty where the list of members says it all. */
  declaration(symbol: ts.Symbol): string {
    const node = nodeOf(symbol);
    const type = this.#checker.getTypeOfSymbol(symbol);
    if (ts.isFunctionDeclaration(node)) {
      const parameters = this.#parameters(type.getCallSignatures()[0]);
      return `function ${node.name?.text}${typeParameters(node)}${parameters}: ${oneLine(written(node.type as ts.Node))}`;
    }
    if (ts.isClassDeclaration(node)) {
      const base = this.#symbols.publicBase(symbol);
      const made = type.getConstructSignatures().map((one) => `new ${symbol.name}${this.#parameters(one, symbol)}`);
      return [`class ${symbol.name}${typeParameters(node)}${base ? ` extends ${base.name}` : ''}`, ...made].join('\n');
    }
    if (ts.isInterfaceDeclaration(node)) return this.#interface(node);
    if (this.#symbols.members(symbol).length > 0) return '';
    if (ts.isVariableDeclaration(node)) return `const ${oneLine(written(node))}`;
    const choices = this.#choices(this.#checker.getDeclaredTypeOfSymbol(symbol));
    return choices ? `type ${symbol.name} = ${choices}` : written(node);
  }

  /** One for a property, and one for each overload of a method. */
  member(member: ts.Symbol, owner: ts.Symbol): Member[] {
    const name = `${member.name}${member.flags & ts.SymbolFlags.Optional ? '?' : ''}`;
    const type = this.#checker.getTypeOfSymbol(member);
    const summary = this.#symbols.summary(member);
    if (!(member.flags & ts.SymbolFlags.Method))
      return [{ name, type: this.#type(type, nodeOf(member), owner), summary }];
    return type
      .getNonNullableType()
      .getCallSignatures()
      .map((signature) => ({
        name: name + typeParameters(signature.getDeclaration()) + this.#parameters(signature, owner),
        type: this.#type(signature.getReturnType(), signature.getDeclaration(), owner),
        summary: this.#symbols.summary(signature) || summary,
      }));
  }

  /** Only what its list of members leaves out: type parameters, others' base types, and call signatures. */
  #interface(node: ts.InterfaceDeclaration): string {
    const bases = node.heritageClauses?.[0].types ?? [];
    const foreign = bases.filter((base) => {
      const properties = this.#checker.getTypeAtLocation(base).getProperties();
      return properties.some((property) => !isOurs(nodeOf(property)));
    });
    const unnamed = node.members.filter(({ name }) => !name).map((member) => `  ${oneLine(written(member))};\n`);
    const rest = [
      typeParameters(node),
      foreign.length > 0 ? ` extends ${foreign.map(written).join(', ')}` : '',
      unnamed.length > 0 ? ` {\n${unnamed.join('')}}` : '',
    ].join('');
    return rest && `interface ${node.name.text}${rest}`;
  }

  #parameters({ parameters }: ts.Signature, owner?: ts.Symbol): string {
    const texts = parameters.map((parameter) => {
      const node = nodeOf(parameter) as ts.ParameterDeclaration;
      const type = this.#type(this.#checker.getTypeOfSymbol(parameter), node, owner);
      return `${parameterName(node)}${node.questionToken ? '?' : ''}: ${type}`;
    });
    return `(${texts.join(', ')})`;
  }

  #choices(type: ts.Type): string | undefined {
    const parts = type.isUnion() ? type.types : [type];
    if (!parts.every((part) => part.isLiteral())) return undefined;
    // The checker's own order depends on what it happened to see first.
    return parts
      .map((part) => this.#checker.typeToString(part, undefined, FORMAT))
      .sort()
      .join(' | ');
  }

  /** As it is written, unless it is inherited with other type arguments, or only points to where its choices are. */
  #type(type: ts.Type, declaration: ts.Node, owner?: ts.Symbol): string {
    const { type: node, questionToken } = declaration as ts.PropertySignature;
    const present = type.getNonNullableType();
    const isPointer = node && /typeof |\['/.test(node.getText());
    if (isPointer) return this.#choices(present) ?? oneLine(written(node));
    const isAsWritten = node && this.#checker.getTypeFromTypeNode(node).getNonNullableType() === present;
    const text = isAsWritten ? oneLine(written(node)) : this.#spell(type, !!questionToken);
    const alias = this.#aliases.find(([, name]) => name === `${owner?.name}Options`);
    return alias ? text.replace(new RegExp(`(?<=<)${alias[0].replace(/\W/g, '\\$&')}(?=>)`), alias[1]) : text;
  }

  #spell(type: ts.Type, isOptional: boolean): string {
    const text = this.#checker
      .typeToString(type, undefined, FORMAT)
      // Type arguments that are defaults, and two types of one name.
      .replace(/<(unknown, TextureEventMap|ShaderInputs)>/g, '')
      .replace('Color | Color', 'Color | THREE.Color');
    return isOptional ? text.replace(/ \| undefined$/, '') : text;
  }
}
