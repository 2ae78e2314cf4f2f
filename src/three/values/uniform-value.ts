import type { Color, Matrix3, Matrix4, Quaternion, Texture, Vector2, Vector3, Vector4 } from 'three';

/** A string is a colour such as `'#1e90ff'`. */
type Element = ArrayLike<number> | Vector2 | Vector3 | Vector4 | Quaternion | Color | Matrix3 | Matrix4 | string;

/** What a property, uniform or sampler can be set to. An array takes a list of elements, or one flat list of numbers. */
export type UniformValue = number | boolean | Element | readonly Element[] | Texture;

export function isTexture(value: unknown): value is Texture {
  return (value as Texture | undefined)?.isTexture === true;
}
