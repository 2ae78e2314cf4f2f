import { evaluate } from '../../ir/evaluate.ts';
import type { Expression, TextureAccess } from '../../ir/module.ts';
import { construct, literal, zero } from '../../ir/nodes.ts';
import { FLOAT4, isFloat, lanesType, type Scalar, type TextureType, vectorType } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import type { Context } from './context.ts';
import { convert, convertNumeric } from './conversions.ts';
import * as messages from './messages.ts';
import { rejectOperands } from './operators.ts';

export type Dimension = TextureType['dimension'];

/** Lanes in a coordinate, in a gradient or offset, and in the size. */
const LANES: Record<Dimension, { coordinates: number; spatial: number; size: number }> = {
  '1d': { coordinates: 1, spatial: 1, size: 1 },
  '2d': { coordinates: 2, spatial: 2, size: 2 },
  '3d': { coordinates: 3, spatial: 3, size: 3 },
  cube: { coordinates: 3, spatial: 3, size: 2 },
  '2dArray': { coordinates: 3, spatial: 2, size: 3 },
};

/** Builds the reads of one texture. A 1D texture is read as the first row of a 2D one. */
export class TextureReader {
  readonly context: Context;
  readonly at: Token;
  readonly texture: Expression;
  readonly type: TextureType;
  readonly lanes: (typeof LANES)[Dimension];

  constructor(context: Context, at: Token, texture: Expression) {
    this.context = context;
    this.at = at;
    this.texture = texture;
    this.type = texture.type as TextureType;
    this.lanes = LANES[this.type.dimension];
    if (!isFloat(this.type.texel.scalar)) throw new Abort(messages.unsupported(at, 'reading a texture of integers'));
  }

  as(value: Expression, scalar: Scalar, size: number): Expression {
    return convert(this.context, value, lanesType(scalar, size), this.at);
  }

  vector(value: Expression, scalar: Scalar, size: number): Expression {
    const lanes = this.as(value, scalar, size);
    return size > 1 ? lanes : construct(vectorType(scalar, 2), [lanes, zero(lanes.type)]);
  }

  gradients(dx: Expression, dy: Expression): [Expression, Expression] {
    return [this.vector(dx, 'float', this.lanes.spatial), this.vector(dy, 'float', this.lanes.spatial)];
  }

  offset(value: Expression | undefined): Expression | undefined {
    if (!value) return undefined;
    if (this.type.dimension === 'cube') rejectOperands(this.at, [this.texture, value]);
    const offset = this.vector(value, 'int', this.lanes.spatial);
    const known = evaluate(offset);
    if (!known) throw new Abort(messages.notConstant(this.at, 'a texel offset'));
    if (known.some((lane) => lane < -8 || lane > 7))
      throw new Abort(messages.outOfRange(this.at, 'a texel offset', -8, 7));
    return literal(offset.type, known);
  }

  access(operation: TextureAccess['operation'], details: Partial<TextureAccess>): Expression {
    return { kind: 'texture', type: FLOAT4, span: this.at, operation, texture: this.texture, ...details };
  }

  sample(coordinates: Expression, details: Partial<TextureAccess> = {}): Expression {
    if (details.sampler && details.sampler.type.kind !== 'sampler')
      rejectOperands(this.at, [details.sampler, coordinates]);
    if (!details.level && !details.gradients) this.context.build.derivatives++;
    return this.access('sample', {
      coordinates: this.vector(coordinates, 'float', this.lanes.coordinates),
      ...details,
    });
  }

  load(position: Expression, level: Expression, offset?: Expression): Expression {
    if (this.type.dimension === 'cube') rejectOperands(this.at, [this.texture]);
    const coordinates = this.vector(position, 'int', this.lanes.coordinates);
    return this.texel(this.access('load', { coordinates, level, offset: this.offset(offset) }));
  }

  size(level: Expression): Expression {
    return this.context.build.share(
      this.access('size', { type: vectorType('int', Math.max(2, this.lanes.size)), level }),
    );
  }

  texel(value: Expression): Expression {
    return convertNumeric(this.context.build, value, this.type.texel);
  }
}
