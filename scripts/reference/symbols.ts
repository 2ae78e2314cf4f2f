// Questions about the symbols in the package's built declarations.
import { resolve } from 'node:path';
import ts from 'typescript';

/** Overrides that users call, and that do something of their own. The rest, such as `onBeforeRender`, are plumbing. */
const NOTABLE_OVERRIDES = ['set', 'dispose', 'raycast'];

export const isOurs = (node: ts.Node): boolean => resolve(node.getSourceFile().fileName).startsWith(resolve('dist'));

export const nodeOf = (symbol: ts.Symbol): ts.Declaration => symbol.declarations?.[0] as ts.Declaration;

export class Symbols {
  readonly checker: ts.TypeChecker;
  /** What each entry point exports, by name. */
  readonly entries: Map<string, [name: string, symbol: ts.Symbol][]>;
  readonly exported: Set<ts.Symbol>;

  /** `files` has the declaration file of each import path. */
  constructor(files: Map<string, string>) {
    const program = ts.createProgram([...files.values()], { module: ts.ModuleKind.NodeNext, strict: true, types: [] });
    const checker = program.getTypeChecker();
    this.checker = checker;
    const exportsOf = (file: string): [string, ts.Symbol][] =>
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file) as ts.Node) as ts.Symbol)
        .map((symbol) => [symbol.name, this.#resolve(symbol)]);
    this.entries = new Map([...files].map(([path, file]) => [path, exportsOf(file)]));
    this.exported = new Set([...this.entries.values()].flat().map(([, symbol]) => symbol));
  }

  summary(documented: ts.Symbol | ts.Signature): string {
    return ts.displayPartsToString(documented.getDocumentationComment(this.checker)).replace(/\s+/g, ' ');
  }

  /** The nearest base class that users can import. Those below it lend the class their members. */
  publicBase(symbol: ts.Symbol): ts.Symbol | undefined {
    const base = this.checker.getDeclaredTypeOfSymbol(symbol).getBaseTypes()?.[0]?.symbol;
    return !base || this.exported.has(base) || !isOurs(nodeOf(base)) ? base : this.publicBase(base);
  }

  /** The members to list. There are none for what its declaration says in full. */
  members(symbol: ts.Symbol): ts.Symbol[] {
    const base = symbol.flags & ts.SymbolFlags.Class ? this.publicBase(symbol) : undefined;
    const inherited = base && this.checker.getDeclaredTypeOfSymbol(base);
    const isListed = (member: ts.Symbol): boolean => {
      const node = nodeOf(member);
      if (!node || !isOurs(node) || member.name.startsWith('#')) return false;
      if (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.NonPublicAccessibilityModifier) return false;
      const above = inherited?.getProperty(member.name);
      return !above || (nodeOf(above) !== node && NOTABLE_OVERRIDES.includes(member.name));
    };
    return this.#listedType(symbol)?.getProperties().filter(isListed) ?? [];
  }

  /** Our types that a declaration names. */
  typesIn(node: ts.Node): ts.Symbol[] {
    const found = ts.isIdentifier(node) && this.checker.getSymbolAtLocation(node);
    const symbol = found && this.#resolve(found);
    const kinds = ts.SymbolFlags.Class | ts.SymbolFlags.Interface | ts.SymbolFlags.TypeAlias;
    const types = symbol && symbol.flags & kinds && isOurs(nodeOf(symbol)) ? [symbol] : [];
    node.forEachChild((child) => void types.push(...this.typesIn(child)));
    return types;
  }

  #resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }

  #listedType(symbol: ts.Symbol): ts.Type | undefined {
    const node = nodeOf(symbol);
    if (ts.isFunctionDeclaration(node)) return undefined;
    if (ts.isVariableDeclaration(node)) {
      return node.type && ts.isTypeLiteralNode(node.type) ? this.checker.getTypeOfSymbol(symbol) : undefined;
    }
    // Options that are put together from others read better as one list.
    const isSpelledOut = ts.isTypeAliasDeclaration(node) && !symbol.name.endsWith('Options');
    return isSpelledOut ? undefined : this.checker.getDeclaredTypeOfSymbol(symbol);
  }
}
