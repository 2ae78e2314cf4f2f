// Random well-typed HLSL, each piece with a function that works it out on the CPU by the language's rules.
// A value is an array of lanes. Side effects stand only where HLSL fixes their order.
import { randomFrom } from '../../src/stage/pictures/paint.ts';

/** Of two operands, the later of these is the type that both become. */
const SCALARS = ['bool', 'int', 'uint', 'float'];
const WRAP = { bool: (x) => Number(x !== 0), int: (x) => x | 0, uint: (x) => x >>> 0, float: Math.fround };
const LITERALS = { bool: [0, 1], int: [0, 1, 2, -3, 7], uint: [0, 1, 5, 33], float: [0, 0.5, -1.25, 3] };

/** Each is given the operands' scalar type last. */
const ARITHMETIC = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b, scalar) => (scalar === 'float' ? a * b : Math.imul(a, b)),
};
const BITWISE = { '&': (a, b) => a & b, '|': (a, b) => a | b, '^': (a, b) => a ^ b };
const COMPARISONS = { '<': (a, b) => a < b, '>=': (a, b) => a >= b, '==': (a, b) => a === b, '!=': (a, b) => a !== b };

const nameOf = (scalar, width) => scalar + (width > 1 ? width : '');
const piece = (scalar, width, text, run) => ({ scalar, width, text, run });
const wider = (a, b, least = 'bool') =>
  SCALARS[Math.max(...[a.scalar, b.scalar, least].map((each) => SCALARS.indexOf(each)))];

function converted(lanes, from, scalar, width) {
  const lane = (x) => (from === 'float' && scalar === 'uint' ? Math.max(0, x) : x);
  return Array.from({ length: width }, (_, at) => WRAP[scalar](lane(lanes[lanes.length > 1 ? at : 0])));
}

function laneWise(operands, scalar, result, text, f) {
  const vectors = operands.map(({ width }) => width).filter((width) => width > 1);
  const width = vectors.length > 0 ? Math.min(...vectors) : 1;
  return piece(result, width, text, (memory) => {
    const values = operands.map((each) => converted(each.run(memory), each.scalar, scalar, width));
    return values[0].map((_, at) => WRAP[result](Number(f(...values.map((lanes) => lanes[at]), scalar))));
  });
}

/** A float that is out of an integer's range has no defined conversion, and a long fraction would depend on rounding. */
const tamed = (value) =>
  value.scalar === 'float'
    ? laneWise(
        [value],
        'float',
        'float',
        `(floor(clamp(${value.text}, -30, 30) * 4) / 4)`,
        (x) => Math.floor(Math.min(Math.max(x, -30), 30) * 4) / 4,
      )
    : value;

export const INPUT = [3, -2, 0, 1];

/** Every type has a variable, and every scalar type an array of three. */
const VARIABLES = SCALARS.flatMap((scalar) =>
  [1, 2, 3, 4].map((width) => ({ scalar, width, name: `${scalar[0]}${width}` })),
);

export class ProgramGenerator {
  #random;

  constructor(seed) {
    this.#random = randomFrom(seed);
  }

  #pick(choices) {
    return choices[Math.floor(this.#random() * choices.length)];
  }

  #literal(scalar = this.#pick(SCALARS)) {
    const value = this.#pick(LITERALS[scalar]);
    const text = { bool: `${value === 1}`, int: `(${value})`, uint: `${value}u`, float: `(${value.toFixed(2)})` }[
      scalar
    ];
    return piece(scalar, 1, text, () => [value]);
  }

  #cast(value, scalar, width) {
    const source = tamed(value.width > 1 && value.width < width ? this.#swizzle(value, width) : value);
    return piece(scalar, width, `((${nameOf(scalar, width)})${source.text})`, (memory) =>
      converted(source.run(memory), source.scalar, scalar, width),
    );
  }

  #swizzle(value, width) {
    const lanes = Array.from({ length: width }, () => Math.floor(this.#random() * value.width));
    return piece(value.scalar, width, `(${value.text}).${lanes.map((lane) => 'xyzw'[lane]).join('')}`, (memory) =>
      lanes.map((lane) => value.run(memory)[lane]),
    );
  }

  /** Something that can be written. `locate` gives its variable's lanes, and which of them it is. */
  #place(depth, scalar = this.#pick(SCALARS)) {
    const { name, width } = this.#pick(VARIABLES.filter((each) => each.scalar === scalar));
    const place = (base, size, text, lanes) => {
      const locate = (memory) => [memory[base], lanes(memory)];
      return {
        ...piece(scalar, size, text, (memory) => lanes(memory).map((lane) => memory[base][lane])),
        base,
        locate,
      };
    };
    if (depth === 0 || this.#random() < 0.4) {
      const lanes = [0, 1, 2, 3].slice(0, width);
      if (this.#random() < 0.7) return place(name, width, name, () => lanes);
      const some = lanes.reverse().slice(0, this.#pick([1, 2]));
      return place(name, some.length, `${name}.${some.map((lane) => 'xyzw'[lane]).join('')}`, () => some);
    }
    // An index that reads the array it indexes shows whether it is worked out once.
    const [base, length] = width > 1 && this.#random() < 0.3 ? [name, width] : [`${scalar}s`, 3];
    const own = piece(scalar, 1, `${base}[0]`, (memory) => [memory[base][0]]);
    const index = this.#cast(
      this.#pick([own, piece('int', 1, 'i1', ({ i1 }) => [...i1]), this.#value(depth - 1)]),
      'uint',
      1,
    );
    return place(base, 1, `${base}[${index.text} % ${length}]`, (memory) => [index.run(memory)[0] % length]);
  }

  #value(depth) {
    if (depth <= 0) return this.#random() < 0.35 ? this.#literal() : this.#place(0);
    const [a, b] = [0, 0].map(() => this.#value(depth - this.#pick([1, 1, 2])));
    const [scalar, width] = [this.#pick(SCALARS), this.#pick([1, 2, 3, 4])];
    const infix = (operators, operands, type, result = type) => {
      const [sign, f] = this.#pick(Object.entries(operators));
      return laneWise(operands, type, result, `(${operands[0].text} ${sign} ${operands[1].text})`, f);
    };
    const [whole, other] = [a, b].map((each) => (each.scalar === 'float' ? this.#cast(each, 'int', each.width) : each));
    const number = wider(a, b, 'int');
    return this.#pick([
      () => this.#place(depth),
      () => this.#cast(a, scalar, width),
      () => this.#swizzle(a, width),
      () => infix(ARITHMETIC, [a, b].map(tamed), number),
      () => infix(BITWISE, [whole, other], wider(whole, other, 'int')),
      () => infix(COMPARISONS, [a, b], number, 'bool'),
      () => infix({ '&&': (x, y) => x && y, '||': (x, y) => x || y }, [a, b], 'bool'),
      () =>
        infix(
          { '/': (x, y) => x / y, '%': (x, y) => x % y },
          [whole, piece('int', 1, '3', () => [3])],
          wider(whole, whole, 'int'),
        ),
      () => laneWise([a], 'bool', 'bool', `(!${a.text})`, (x) => !x),
      () => this.#extreme(a, b, number),
      () => piece('bool', 1, `any(${a.text})`, (memory) => [Number(a.run(memory).some(Boolean))]),
      () => {
        const [test, type] = [this.#cast(this.#value(0), 'bool', 1), wider(a, b)];
        return laneWise([test, a, b], type, type, `(${test.text} ? ${a.text} : ${b.text})`, (t, x, y) => (t ? x : y));
      },
      () => {
        const parts = [
          tamed(this.#swizzle(a, this.#pick([1, 2]))),
          this.#cast(this.#literal(), this.#pick(SCALARS), this.#pick([1, 2])),
        ];
        const size = parts[0].width + parts[1].width;
        const text = `${nameOf(scalar, size)}(${parts.map((part) => part.text).join(', ')})`;
        return piece(scalar, size, text, (memory) =>
          parts.flatMap((part) => converted(part.run(memory), part.scalar, scalar, part.width)),
        );
      },
    ])();
  }

  #extreme(a, b, scalar) {
    const name = this.#pick(['min', 'max']);
    const [x, y] = [a, b].map((each) => this.#cast(each, scalar, each.width));
    return laneWise([x, y], scalar, scalar, `${name}(${x.text}, ${y.text})`, (p, q) => Math[name](p, q));
  }

  /** An assignment or an increment, which has a value. */
  #change() {
    const place = this.#place(2);
    const { scalar, width, text } = place;
    const given = tamed(this.#cast(this.#value(2), scalar, width));
    const forms = [[`${text} = ${given.text}`, (_, x) => x]];
    if (scalar !== 'bool')
      forms.push(
        [`${text} += ${given.text}`, (old, x) => old + x],
        [`++${text}`, (old) => old + 1],
        [`${text}--`, (old) => old - 1, true],
      );
    const [written, f, givesOld] = this.#pick(forms);
    return piece(scalar, width, `(${written})`, (memory) => {
      const [old, operand, where] = [place.run(memory), given.run(memory), place.locate(memory)];
      const next = old.map((lane, at) => WRAP[scalar](f(lane, operand[at])));
      store(where, next);
      return givesOld ? old : next;
    });
  }

  #statement(depth) {
    const test = this.#cast(this.#value(2), 'bool', 1);
    const simple = [
      () => {
        const change = this.#change();
        const run = (memory) => {
          memory.seen[0] =
            (Math.imul(memory.seen[0], 31) + converted(change.run(memory), change.scalar, 'int', 1)[0]) | 0;
        };
        return { text: `seen = seen * 31 + (int)${change.text};`, run };
      },
      () => {
        const [counter, result] = [this.#place(0, 'int'), this.#place(2, this.#pick(['float', 'uint']))];
        if (counter.width > 1 || result.width > 1) return this.#statement(0);
        const run = (memory) => {
          const [[old], first, second] = [counter.run(memory), counter.locate(memory), result.locate(memory)];
          store(first, [(old + 1) | 0]);
          store(second, [old & 7]);
        };
        return { text: `advance(${counter.text}, ${result.text});`, run };
      },
    ];
    if (depth === 0) return this.#pick([simple[0], ...simple])();
    const [a, b] = [0, 0].map(() => this.#statement(depth - 1));
    const loop = (memory) => {
      for (let round = 0; round < 3; round++) {
        a.run(memory);
        if (test.run(memory)[0]) break;
        b.run(memory);
      }
    };
    return this.#pick([
      { text: `${a.text} ${b.text}`, run: (memory) => [a, b].map((each) => each.run(memory)) },
      {
        text: `if (${test.text}) { ${a.text} } else { ${b.text} }`,
        run: (memory) => (test.run(memory)[0] ? a : b).run(memory),
      },
      { text: `for (int k = 0; k < 3; k++) { ${a.text} if (${test.text}) break; ${b.text} }`, run: loop },
    ]);
  }

  /** A fragment function that reads `int4 n`, and what it returns for `INPUT`: a checksum of all that it has. */
  program() {
    const all = [...VARIABLES, ...SCALARS.map((scalar) => ({ scalar, width: 3, name: `${scalar}s` }))];
    const memory = { seen: [0] };
    const declarations = all.map(({ scalar, width, name }) => {
      const lanes = Array.from({ length: width }, () => this.#pick([0, 1, 2, 3]));
      memory[name] = lanes.map((lane) => WRAP[scalar](INPUT[lane]));
      const declared = name.endsWith('s') ? `${scalar} ${name}[3]` : `${nameOf(scalar, width)} ${name}`;
      return `${declared} = { ${lanes.map((lane) => `n[${lane}]`).join(', ')} };`;
    });
    const body = [0, 0, 0].map(() => this.#statement(2));
    for (const statement of body) statement.run(memory);
    let [sum] = memory.seen;
    const sums = all.flatMap(({ scalar, width, name }) =>
      memory[name].map((lane, at) => {
        sum = (Math.imul(sum, 31) + (scalar === 'float' ? 4 * lane : lane)) | 0;
        return `seen = seen * 31 + (int)(${name}${width > 1 ? `[${at}]` : ''}${scalar === 'float' ? ' * 4' : ''});`;
      }),
    );
    const code = `int4 n; void advance(inout int counter, out int low) { low = counter++ & 7; }
float4 frag() : SV_Target { int seen = 0; ${declarations.join(' ')}
${body.map(({ text }) => text).join('\n')}
${sums.join(' ')} return float4(seen & 65535, (uint)seen >> 16, 0, 0); }`;
    return { code, expected: [sum & 65535, sum >>> 16, 0, 0] };
  }
}

function store([variable, lanes], values) {
  for (const [at, lane] of lanes.entries()) variable[lane] = values[at];
}
