import type { Color, Matrix3, Matrix4, Quaternion, Texture, Vector2, Vector3, Vector4 } from 'three';
import type { ShaderInputs } from '../../format/shader.ts';

/** A string is a colour such as `'#1e90ff'`. */
type Element = ArrayLike<number> | Vector2 | Vector3 | Vector4 | Quaternion | Color | Matrix3 | Matrix4 | string;

/** What a property, uniform or sampler can be set to. An array takes a list of elements, or one flat list of numbers. */
export type UniformValue = number | boolean | Element | readonly Element[] | Texture;

type Vector = ArrayLike<number> | Vector2 | Vector3 | Vector4 | Quaternion | Color | string;

/** What each kind of name in a shader's declaration accepts. */
export interface ValueOfKind {
  number: number | boolean;
  vector: Vector;
  color: Exclude<Vector, Vector2 | Quaternion>;
  matrix: ArrayLike<number> | Matrix3 | Matrix4;
  list: ArrayLike<number> | readonly Element[];
  texture: Texture;
}

/** Values by name. `null` resets. */
export type ValuesOf<Inputs extends ShaderInputs> = string extends keyof Inputs
  ? Record<string, UniformValue | null>
  : { [Name in keyof Inputs]?: ValueOfKind[Inputs[Name]] | null };

export function isTexture(value: unknown): value is Texture {
  return (value as Texture | undefined)?.isTexture === true;
}
