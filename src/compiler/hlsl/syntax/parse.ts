import { makeToken, type Token } from '../../preprocess/token.ts';
import { Abort, type Log } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import type { DeclarationNode } from './ast.ts';
import { Cursor, replaceStrayCharacters } from './cursor.ts';
import { parseDeclaration, parseSemantic } from './declarations.ts';

/** Reports every syntax error, then aborts if declarations were lost: checking would only add false ones. */
export function parse(tokens: Token[], log: Log, anchor: Span): DeclarationNode[] {
  const last = tokens.findLast((token) => token.file.origin === 'user') ?? anchor;
  const cursor = new Cursor(replaceStrayCharacters(tokens, log).concat(makeToken('end', '', last)), log);
  const declarations: DeclarationNode[] = [];
  // The members of a cbuffer are ordinary uniforms, so only its braces need counting.
  let openBuffers = 0;
  while (!cursor.atEnd) {
    cursor.recovering(() => {
      if (cursor.accept('cbuffer') || cursor.accept('tbuffer')) {
        cursor.expectName();
        parseSemantic(cursor);
        cursor.expect('{');
        openBuffers++;
      } else if (openBuffers > 0 && cursor.accept('}')) openBuffers--;
      else if (!cursor.accept(';')) declarations.push(parseDeclaration(cursor));
    });
  }
  if (openBuffers > 0) cursor.fail('`}` to close the cbuffer');
  if (cursor.damaged) throw new Abort();
  return declarations;
}
