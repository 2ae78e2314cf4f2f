const LOOSEST_FIRST = ['||', '&&', '|', '^', '&', '== !=', '< > <= >=', '<< >>', '+ -', '* / %'];

/** C's binary operators, which the preprocessor, HLSL and GLSL share. A higher number binds tighter; the least is 1. */
export const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LOOSEST_FIRST.flatMap((operators, level) => operators.split(' ').map((operator) => [operator, level + 1] as const)),
);
