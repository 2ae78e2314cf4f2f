import type { CompiledShader } from './shader.ts';

/** The GLSL of each pass's first variant, as one text to read. */
export function listGlsl({ passes }: CompiledShader): string {
  const sections = passes.flatMap((pass, index) => {
    if (pass.kind === 'grab') return `// Pass ${index}: GrabPass\n`;
    const { program } = pass.variants[0];
    return (['vertex', 'fragment'] as const).map(
      (stage) => `// Pass ${index} (${pass.role}): ${stage} shader\n${program[stage].trimEnd()}\n`,
    );
  });
  return sections.join('\n');
}
