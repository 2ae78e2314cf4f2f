const KEYWORDS = `attribute const uniform varying layout centroid flat smooth break continue do for while switch case default if
  else in out inout float int uint void bool true false invariant discard return lowp mediump highp precision struct
  coherent volatile restrict readonly writeonly resource atomic_uint noperspective patch sample subroutine common
  partition active asm class union enum typedef template this goto inline noinline public static extern external
  interface long short double half fixed unsigned superp input output filter sizeof cast namespace using packed buffer
  shared precise defined main`;

const FUNCTIONS = `radians degrees sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh pow exp log exp2 log2 sqrt
  inversesqrt abs sign floor trunc round roundEven ceil fract mod modf min max clamp mix step smoothstep isnan isinf
  floatBitsToInt floatBitsToUint intBitsToFloat uintBitsToFloat packSnorm2x16 unpackSnorm2x16 packUnorm2x16
  unpackUnorm2x16 packHalf2x16 unpackHalf2x16 length distance dot cross normalize faceforward reflect refract
  matrixCompMult outerProduct transpose determinant inverse lessThan lessThanEqual greaterThan greaterThanEqual equal
  notEqual any all not textureSize texture textureProj textureLod textureOffset texelFetch texelFetchOffset
  textureProjOffset textureLodOffset textureProjLod textureProjLodOffset textureGrad textureGradOffset textureProjGrad
  textureProjGradOffset dFdx dFdy fwidth`;

const TYPES = /^(?:[biudhf]?vec[234]|d?mat[234](?:x[234])?|[iu]?(?:sampler|image)(?:[123]D|Cube|Buffer|External)\w*)$/;

const keywords: ReadonlySet<string> = new Set(KEYWORDS.split(/\s+/));
const functions: ReadonlySet<string> = new Set(FUNCTIONS.split(/\s+/));

/** Cannot name anything in GLSL ES 3.00, not even a field. */
export const isKeyword = (name: string): boolean => keywords.has(name) || TYPES.test(name);

/** A variable of this name would hide the function from our own output. */
export const isBuiltInFunction = (name: string): boolean => functions.has(name);

/** Prefixes kept by GLSL, by WebGL, by hosts and by our own output. */
export const RESERVED_PREFIX = /^(?:gl_|GL_|_?webgl_|host_|hlsl_|in_[A-Z]|out_Target|v_[A-Z])/;
