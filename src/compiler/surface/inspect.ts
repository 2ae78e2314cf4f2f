import type { Expression, FunctionDefinition, Module, Statement } from '../ir/module.ts';
import type { StructType, Type } from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import { missingFunction, missingMember, wrongSignature } from './messages.ts';
import type { SurfaceOptions } from './options.ts';

/** What the generated code needs to know of the user's. */
export interface Surface {
  input: StructType;
  output: StructType;
  /** What the vertex function takes, if there is one. */
  mesh: StructType | undefined;
  /** The vertex function has an `out Input`. */
  hasCustomData: boolean;
  /** The surface function sets `Normal`, and so works in tangent space. */
  writesNormal: boolean;
  lighting: {
    takesViewDir: boolean;
    /** It takes a `UnityGI`, not a direction and an attenuation. */
    takesGI: boolean;
    hasGIFunction: boolean;
  };
  /** The names of the user's uniforms. */
  uniforms: ReadonlySet<string>;
}

const isStruct = (type: Type | undefined): type is StructType => type?.kind === 'struct';

export function inspectSurface(module: Module, options: SurfaceOptions): Surface {
  /** The user's overloads come before the library's. */
  const find = (role: string, name: string, shape: string, fits: (types: Type[]) => boolean): FunctionDefinition => {
    const overloads = module.functions(name);
    if (overloads.length === 0) throw new Abort(missingFunction(options.span, role, name, module.functionNames()));
    const fitting = overloads.filter(({ parameters }) => fits(parameters.map(({ type }) => type)));
    const found = fitting.find(({ span }) => span.file.origin === 'user') ?? fitting[0];
    if (!found) throw new Abort(wrongSignature(options.span, name, shape));
    return found;
  };

  const surface = find('surface', options.surface, '(Input, inout SurfaceOutput)', (types) => {
    return types.length === 2 && types.every(isStruct);
  });
  const [input, output] = surface.parameters.map(({ type }) => type as StructType);
  for (const name of ['Albedo', 'Normal', 'Emission', 'Alpha']) {
    if (!output.fields.some((field) => field.name === name))
      throw new Abort(missingMember(output.span, output.name, name));
  }

  const lightingName = `Lighting${options.model}`;
  const lightingShape = `the \`${output.name}\` that \`${options.surface}\` fills, then the light`;
  const { parameters } = find(
    'lighting',
    lightingName,
    lightingShape,
    (types) => types[0] === output && types.length > 1,
  );
  const takesGI = isStruct(parameters.at(-1)?.type);
  const vertex = options.vertex
    ? find('vertex', options.vertex, '(inout appdata_full), and perhaps `out Input`', (types) => isStruct(types[0]))
    : undefined;
  if (options.finalcolor) {
    find(
      'final colour',
      options.finalcolor,
      `(${input.name}, ${output.name}, inout fixed4)`,
      (types) => types.length === 3,
    );
  }

  return {
    input,
    output,
    mesh: vertex?.parameters[0].type as StructType | undefined,
    hasCustomData: vertex?.parameters.length === 2,
    writesNormal: new NormalSearch(output).inFunction(surface),
    lighting: {
      takesGI,
      takesViewDir: parameters.length > (takesGI ? 2 : 3),
      hasGIFunction: takesGI && module.functions(`${lightingName}_GI`).length > 0,
    },
    uniforms: new Set(module.uniforms.map(({ name }) => name)),
  };
}

/** Looks for a write to the output's `Normal`, in a function and those that it calls. */
class NormalSearch {
  readonly #output: StructType;
  readonly #visited = new Set<FunctionDefinition>();

  constructor(output: StructType) {
    this.#output = output;
  }

  inFunction(definition: FunctionDefinition): boolean {
    if (this.#visited.has(definition)) return false;
    this.#visited.add(definition);
    return this.#inBlocks(definition.body ?? []);
  }

  #inBlocks(...blocks: Statement[][]): boolean {
    return blocks.some((block) => block.some((statement) => this.#inStatement(statement)));
  }

  #inStatement(statement: Statement): boolean {
    switch (statement.kind) {
      case 'if':
        return this.#inBlocks(statement.whenTrue, statement.whenFalse);
      case 'loop':
        return this.#inBlocks(statement.setup, statement.test, statement.step, statement.body);
      case 'switch':
        return statement.cases.some(({ body }) => this.#inBlocks(body));
      case 'assign':
        return this.#isNormal(statement.target) || this.#inCall(statement.value);
      default:
        return 'value' in statement && this.#inCall(statement.value);
    }
  }

  #inCall(value: Expression | undefined): boolean {
    if (value?.kind !== 'call') return false;
    const { callee, args } = value;
    return (
      args.some((arg, i) => callee.parameters[i].direction !== 'in' && this.#isNormal(arg)) || this.inFunction(callee)
    );
  }

  #isNormal(place: Expression): boolean {
    if (place.kind === 'member' && place.base.type === this.#output) return place.field.name === 'Normal';
    return 'base' in place && this.#isNormal(place.base);
  }
}
