// Reads the `.shader_test` files of vkd3d, as a shader model 4 implementation would.

export interface Probe {
  /** Left, top, right and bottom, the last two exclusive. */
  area: number[];
  expected: number[];
  ulps: number;
}

export interface Draw {
  /** The 32-bit words of the constant buffer. */
  constants: number[];
  probes: Probe[];
}

export interface Case {
  name: string;
  source: string;
  /** `invalid` must be rejected. `pixels` is drawn, with nothing but uniforms, to a float target. */
  kind: 'invalid' | 'pixels';
  rowMajor: boolean;
  draws: Draw[];
}

const SHADER_MODEL = 4;

const COMPARE: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '>=': (a, b) => a >= b,
};

/** `sm<4 | sm>=6 & !glsl`. Tags of particular drivers are false. */
function holds(condition: string): boolean {
  const term = (text: string): boolean => {
    const [, operator, model] = /^sm(<|>=)([\d.]+)$/.exec(text) ?? [];
    return operator ? COMPARE[operator](SHADER_MODEL, Number(model)) : text.startsWith('!');
  };
  return condition
    .replaceAll(' ', '')
    .split('|')
    .some((clause) => clause.split('&').every(term));
}

function isMet(requirement: string): boolean {
  const model = /^shader model (.*)/.exec(requirement)?.[1];
  return model ? holds(`sm${model}`) : requirement.startsWith('options');
}

function parseNumber(text: string): number {
  const sign = text.startsWith('-') ? -1 : 1;
  return (
    sign * (/inf/i.test(text) ? Number.POSITIVE_INFINITY : Number(text.replace(/^[-+]|(?<=[\d.])f$(?<!x.*)/g, '')))
  );
}

const numbers = (text: string): number[] =>
  text
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseNumber);
const floatBits = (value: number): number => new Uint32Array(Float32Array.of(value).buffer)[0];

/** Adds a `[test]` section's draws. False if it needs more than uniforms and a full-screen quad. */
function readTest(lines: string[], constants: number[], draws: Draw[]): boolean {
  let isPlain = true;
  for (const line of lines) {
    const condition = /\bif\((.*?)\)/.exec(line)?.[1];
    if (condition && !holds(condition)) continue;
    const command = line.replace(/\b(if|todo|bug)(\(.*?\))?\s+|\bif\(.*?\)/g, '').trim();
    const uniform = /^uniform\s+(\d+)\s+(float|int|uint)\d?\s+(.*)/.exec(command);
    const probe = /^probe (?:rtv 0 )?\((.*?)\)\s*(?:rgba|rg|r|f32)\s*\((.*?)\)\s*(\d*)/.exec(command);
    if (uniform) {
      for (const [at, value] of numbers(uniform[3]).entries()) {
        constants[Number(uniform[1]) + at] = uniform[2] === 'float' ? floatBits(value) : value >>> 0;
      }
    } else if (probe) {
      const [left, top, right = left + 1, bottom = top + 1] = numbers(probe[1]);
      draws
        .at(-1)
        ?.probes.push({ area: [left, top, right, bottom], expected: numbers(probe[2]), ulps: Number(probe[3]) });
    } else if (command === 'draw quad')
      draws.push({ constants: Array.from(constants, (word) => word ?? 0), probes: [] });
    else isPlain = false;
  }
  return isPlain;
}

export function readCases(file: string, text: string): Case[] {
  const cases: Case[] = [];
  const constants: number[] = [];
  let requirements: string[] = [];
  let current: Case | undefined;
  let ownPipeline = false;
  let line = 1;
  for (const section of text.split(
    /^(?=\[(?:require|test|\w+ shader|effect|srv|uav|rtv|dsv|vb|cb|sampler|input layout)\b.*\]$)/m,
  )) {
    const [header, ...body] = section.split('\n').filter((row) => !row.startsWith('%'));
    const commands = body.filter((row) => row.trim());
    const name = `${file}:${line}`;
    line += section.split('\n').length - 1;
    if (header === '[require]') requirements = commands;
    else if (!requirements.every(isMet)) current = undefined;
    else if (header === '[test]') {
      if (!readTest(commands, constants, current?.draws ?? []) || ownPipeline) current?.draws.splice(0);
    } else if (header?.startsWith('[pixel shader')) {
      const source = body.join('\n');
      const fails = /\bfail(?:\((.*?)\))?/.exec(header);
      const kind = fails && (!fails[1] || holds(fails[1])) ? 'invalid' : 'pixels';
      const isOutOfScope = header.includes('-hex') || (kind === 'pixels' && /sampler|texture|buffer\s*</i.test(source));
      current = isOutOfScope
        ? undefined
        : {
            name,
            source,
            kind,
            rowMajor: /^options:(?!.*column-major).*row-major/m.test(requirements.join('\n')),
            draws: [],
          };
      if (current) cases.push(current);
    } else if (/^\[(vertex|hull|domain|geometry) shader(?! fail)/.test(header ?? '')) ownPipeline = true;
  }
  return cases.filter(({ kind, draws }) => kind === 'invalid' || draws.some(({ probes }) => probes.length > 0));
}
