import {
  BLEND_FACTORS,
  BLEND_OPS,
  type BlendFactor,
  type BlendOp,
  COMPARISONS,
  type Comparison,
  CULL_MODES,
  type RenderState,
  type Setting,
  STENCIL_OPS,
  type StencilFace,
  type StencilOp,
  type StencilState,
} from '../../format/render-state.ts';
import { Abort } from '../source/log.ts';
import { ignoredCommand, unsupportedBlendOp } from './messages.ts';
import type { Commands, Reader } from './reader.ts';
import type { Settings } from './syntax.ts';

const ADVANCED_BLEND_OP =
  /^(Logical\w+|Multiply|Screen|Overlay|Darken|Lighten|Color(Dodge|Burn)|(Hard|Soft)Light|Difference|Exclusion|HSL\w+)$/i;
const CHANNEL_BITS = { r: 8, g: 4, b: 2, a: 1 };

/** A name from `names`, or its value in Unity's enum. */
function enumSetting<T extends string>(reader: Reader, names: readonly T[], what: string): Setting<T> {
  return reader.setting(() => {
    const numbered = reader.token.kind === 'number' ? names[Number(reader.token.text)] : undefined;
    if (numbered) reader.next();
    return numbered ?? reader.oneOf(names, what);
  });
}

const number = (reader: Reader): Setting<number> => reader.setting(() => reader.number());
const onOff = (reader: Reader): Setting<boolean> => reader.setting(() => reader.onOff());
const factor = (reader: Reader): Setting<BlendFactor> => enumSetting(reader, BLEND_FACTORS, 'blend factor');
const stencilOp = (reader: Reader): Setting<StencilOp> => enumSetting(reader, STENCIL_OPS, 'stencil operation');
const acceptOff = (reader: Reader): boolean => reader.accept('Off') || reader.accept('False');

function comparison(reader: Reader): Setting<Comparison> {
  if (acceptOff(reader)) return 'Always';
  return reader.accept('On') || reader.accept('True') ? 'LEqual' : enumSetting(reader, COMPARISONS, 'comparison');
}

function blendOp(reader: Reader): Setting<BlendOp> {
  if (ADVANCED_BLEND_OP.test(reader.token.text)) throw new Abort(unsupportedBlendOp(reader.token));
  return enumSetting(reader, BLEND_OPS, 'blend operation');
}

function colorMask(reader: Reader): number {
  if (reader.token.kind === 'number') return reader.number();
  if (acceptOff(reader)) return 0;
  if (!/^[rgba]+$/i.test(reader.token.text)) reader.fail('0 or letters from RGBA');
  const letters = reader.next().text.toLowerCase();
  return Object.entries(CHANNEL_BITS).reduce(
    (mask, [letter, bit]) => (letters.includes(letter) ? mask | bit : mask),
    0,
  );
}

/** Only the first render target is drawn, so a command for another goes to a state that nothing reads. */
function targetState(reader: Reader, state: RenderState): RenderState {
  return reader.token.kind === 'number' && reader.number() !== 0 ? {} : state;
}

function faceCommands(suffix: string, faces: ('front' | 'back')[]): Commands<StencilState> {
  const set =
    <K extends keyof StencilFace>(key: K, read: (reader: Reader) => StencilFace[K]) =>
    (reader: Reader, stencil: StencilState): void => {
      const value = read(reader);
      for (const face of faces) stencil[face][key] = value;
    };
  return {
    [`Comp${suffix}`]: set('comp', comparison),
    [`Pass${suffix}`]: set('pass', stencilOp),
    [`Fail${suffix}`]: set('fail', stencilOp),
    [`ZFail${suffix}`]: set('zFail', stencilOp),
  };
}

const STENCIL_COMMANDS: Commands<StencilState> = {
  Ref: (reader, stencil) => Object.assign(stencil, { ref: number(reader) }),
  ReadMask: (reader, stencil) => Object.assign(stencil, { readMask: number(reader) }),
  WriteMask: (reader, stencil) => Object.assign(stencil, { writeMask: number(reader) }),
  ...faceCommands('', ['front', 'back']),
  ...faceCommands('Front', ['front']),
  ...faceCommands('Back', ['back']),
};

export const STATE_COMMANDS: Commands<Settings> = {
  Blend(reader, settings) {
    const state = targetState(reader, settings.state);
    if (acceptOff(reader)) {
      delete state.blend;
      return;
    }
    const [src, dst] = [factor(reader), factor(reader)];
    const [srcAlpha, dstAlpha] = reader.accept(',') ? [factor(reader), factor(reader)] : [src, dst];
    state.blend = { src, dst, srcAlpha, dstAlpha };
  },
  BlendOp(reader, settings) {
    const state = targetState(reader, settings.state);
    const color = blendOp(reader);
    state.blendOp = { color, alpha: reader.accept(',') ? blendOp(reader) : color };
  },
  ColorMask(reader, settings) {
    const mask = reader.setting(() => colorMask(reader));
    targetState(reader, settings.state).colorMask = mask;
  },
  Cull(reader, { state }) {
    state.cull = acceptOff(reader)
      ? 'Off'
      : reader.accept('On')
        ? 'Back'
        : enumSetting(reader, CULL_MODES, 'cull mode');
  },
  ZTest(reader, { state }) {
    state.zTest = comparison(reader);
  },
  ZWrite(reader, { state }) {
    state.zWrite = onOff(reader);
  },
  AlphaToMask(reader, { state }) {
    state.alphaToMask = onOff(reader);
  },
  Offset(reader, { state }) {
    const slope = number(reader);
    reader.expect(',');
    state.offset = { factor: slope, units: number(reader) };
  },
  Stencil(reader, { state }) {
    const face: StencilFace = { comp: 'Always', pass: 'Keep', fail: 'Keep', zFail: 'Keep' };
    const stencil: StencilState = { ref: 0, readMask: 255, writeMask: 255, front: face, back: { ...face } };
    reader.block(() => reader.command(STENCIL_COMMANDS, stencil, 'stencil command'));
    state.stencil = stencil;
  },
  ZClip(reader, _, keyword) {
    if (onOff(reader) === false) reader.log.add(ignoredCommand(keyword));
  },
  Conservative(reader, _, keyword) {
    if (onOff(reader) === true) reader.log.add(ignoredCommand(keyword));
  },
};
