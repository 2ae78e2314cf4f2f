import { COMPARISONS, type Setting } from '../../format/render-state.ts';
import type { Commands, Reader } from './reader.ts';
import type { Combiner, CombinerOperand, FixedColor, FixedFunction, Settings, TextureStage } from './syntax.ts';

const SOURCES = ['texture', 'primary', 'previous', 'constant'] as const;
const FOG_MODES = ['Off', 'Global', 'Linear', 'Exp', 'Exp2'];
const MAX_STAGES = 8;

const number = (reader: Reader): Setting<number> => reader.setting(() => reader.number());
const color = (reader: Reader): FixedColor => reader.setting(() => reader.vectorOf(() => number(reader)));

function operand(reader: Reader): CombinerOperand {
  const inverted = reader.accept('one');
  if (inverted) reader.expect('-');
  return { inverted, source: reader.oneOf(SOURCES, 'combiner source'), alpha: reader.accept('alpha') };
}

function operator(reader: Reader): Combiner['operators'][number] | undefined {
  if (reader.accept('+')) return reader.accept('-') ? '+-' : '+';
  if (reader.accept('dot3rgba')) return 'dot3';
  return (['*', '-', 'dot3'] as const).find((symbol) => reader.accept(symbol));
}

function combiner(reader: Reader): Combiner {
  const operands = [operand(reader)];
  const operators: Combiner['operators'] = [];
  if (reader.accept('lerp')) {
    operators.push('lerp');
    reader.expect('(');
    operands.push(operand(reader));
    reader.expect(')');
    operands.push(operand(reader));
  }
  while (operands.length < 3) {
    const symbol = operator(reader);
    if (!symbol) break;
    operators.push(symbol);
    operands.push(operand(reader));
  }
  return { operators, operands, scale: reader.accept('double') ? 2 : reader.accept('quad') ? 4 : 1 };
}

const STAGE_COMMANDS: Commands<TextureStage> = {
  Combine(reader, stage) {
    stage.color = combiner(reader);
    if (reader.accept(',')) stage.alpha = combiner(reader);
  },
  ConstantColor: (reader, stage) => Object.assign(stage, { constant: color(reader) }),
  Matrix: (reader, stage) => Object.assign(stage, { matrix: reader.propertyName() }),
};

const MATERIAL_COMMANDS: Commands<NonNullable<FixedFunction['material']>> = {
  Diffuse: (reader, material) => Object.assign(material, { diffuse: color(reader) }),
  Ambient: (reader, material) => Object.assign(material, { ambient: color(reader) }),
  Specular: (reader, material) => Object.assign(material, { specular: color(reader) }),
  Emission: (reader, material) => Object.assign(material, { emission: color(reader) }),
  Shininess: (reader, material) => Object.assign(material, { shininess: number(reader) }),
};

// As in Unity since version 5, the scene alone sets the fog's mode, density and range.
const FOG_COMMANDS: Commands<NonNullable<FixedFunction['fog']>> = {
  Mode: (reader, fog) => Object.assign(fog, { off: reader.oneOf(FOG_MODES, 'fog mode') === 'Off' }),
  Color: (reader, fog) => Object.assign(fog, { color: color(reader) }),
  Density: number,
  Range(reader) {
    number(reader);
    reader.expect(',');
    number(reader);
  },
};

const CHANNEL_COMMANDS: Commands<Record<string, number>> = {
  Bind(reader, uvSets) {
    const source = reader.take('string', 'a channel name in quotes').text;
    reader.expect(',');
    const stage = /^texcoord(\d?)$/i.exec(reader.take('word', 'a channel').text);
    if (stage) uvSets[stage[1] || 'all'] = /1$/.test(source) ? 1 : 0;
  },
};

function commandBlock<T>(reader: Reader, commands: Commands<T>, target: T): T {
  reader.block(() => reader.command(commands, target));
  return target;
}

// Each replaces a field whole, as passes share the objects that they inherit.
export const FIXED_FUNCTION_COMMANDS: Commands<Settings> = {
  Color(reader, { fixed }) {
    fixed.color = color(reader);
  },
  Material(reader, { fixed }) {
    fixed.material = commandBlock(reader, MATERIAL_COMMANDS, { ...fixed.material });
  },
  Lighting(reader, { fixed }) {
    fixed.lighting = reader.setting(() => reader.onOff()) !== false;
  },
  SeparateSpecular(reader, { fixed }) {
    fixed.separateSpecular = reader.onOff();
  },
  ColorMaterial(reader, { fixed }) {
    fixed.colorMaterial = reader.oneOf(['AmbientAndDiffuse', 'Emission'] as const, 'colour material');
  },
  AlphaTest(reader, { fixed }) {
    const comparison = reader.accept('Off') ? 'Always' : reader.oneOf(COMPARISONS, 'comparison');
    const hasReference = reader.token.kind === 'number' || reader.at('[') || reader.at('-');
    fixed.alphaTest = { comparison, reference: hasReference ? number(reader) : 0 };
  },
  Fog(reader, { fixed }) {
    fixed.fog = commandBlock(reader, FOG_COMMANDS, { ...fixed.fog });
  },
  BindChannels(reader, { fixed }) {
    fixed.uvSets = commandBlock(reader, CHANNEL_COMMANDS, {});
  },
  SetTexture(reader, { fixed }) {
    if (fixed.stages?.length === MAX_STAGES) reader.fail(`at most ${MAX_STAGES} SetTexture commands`);
    const stage: TextureStage = { texture: reader.propertyName() };
    if (reader.at('{')) commandBlock(reader, STAGE_COMMANDS, stage);
    fixed.stages = [...(fixed.stages ?? []), stage];
  },
};
