// A graph's properties, as ShaderLab and as HLSL.
import { Abort, type Log } from '../../source/log.ts';
import { badName, unexposed } from '../messages.ts';
import type { Saved } from '../model.ts';
import { namesOf, referenceOf } from '../reference-names.ts';
import {
  decimal,
  isMatrix,
  isTexture,
  isVector,
  savedGradient,
  type TextureType,
  TYPES,
  type ValueType,
  widthOf,
} from '../values.ts';
import { isIdentifier, quoted } from './line.ts';

const TEXTURES: Record<TextureType, { shaderLab: string; build: string }> = {
  UnityTexture2D: { shaderLab: '2D', build: 'UnityBuildTexture2DStructNoScale' },
  UnityTexture2DArray: { shaderLab: '2DArray', build: 'UnityBuildTexture2DArrayStruct' },
  UnityTexture3D: { shaderLab: '3D', build: 'UnityBuildTexture3DStruct' },
  UnityTextureCube: { shaderLab: 'Cube', build: 'UnityBuildTextureCubeStruct' },
};

const DEFAULT_TEXTURES = ['white', 'black', 'grey', 'bump', 'linearGrey', 'red'];

/** Values of Unity's `HLSLDeclaration`. */
const [UNDECLARED, GLOBAL] = [0, 1];

export const propertyType = ({ type }: Saved): ValueType | undefined => TYPES.get(type.replace('ShaderProperty', ''));

const words = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' ');

/** A texture that a material can set, or one that a node holds. */
export interface TextureSlot {
  name: string;
  type: TextureType;
  /** The GUID of the texture that it starts with. */
  guid: string | undefined;
  defaultType: number;
  isTiled?: boolean;
}

export function textureValue({ name, type, isTiled }: TextureSlot): string {
  return `${isTiled ? 'UnityBuildTexture2DStruct' : TEXTURES[type].build}(${name})`;
}

export function textureDeclaration({ name, type, isTiled }: TextureSlot): string {
  const vectors = type === 'UnityTexture2D' && `float4 ${name}_TexelSize${isTiled ? `, ${name}_ST` : ''};`;
  return words(`${type.replace('Unity', '')} ${name}; SamplerState sampler${name};`, vectors);
}

/** Unity keeps a shader's own textures beside it, in its `.meta` file. Ours stay in the source, as an attribute. */
export function textureProperty({ name, type, guid, defaultType, isTiled }: TextureSlot, label: string): string {
  const blank = type === 'UnityTexture2D' ? (DEFAULT_TEXTURES[defaultType] ?? 'white') : '';
  return words(
    guid && `[DefaultTexture(${guid})]`,
    blank === 'bump' && '[Normal]',
    !isTiled && '[NoScaleOffset]',
    `${name} (${quoted(label)}, ${TEXTURES[type].shaderLab}) = "${blank}" {}`,
  );
}

function slotOf(property: Saved, type: TextureType): TextureSlot {
  const { fields } = property;
  return {
    name: referenceOf(property),
    type,
    guid: fields.get('m_Value').guid,
    defaultType: fields.number('m_DefaultType'),
    isTiled: type === 'UnityTexture2D' && fields.flag('useTilingAndOffset'),
  };
}

/** For a property of the main graph, other than a sampler. A gradient is a constant. */
export function propertyValue(property: Saved, type: ValueType): string {
  if (type === 'Gradient') return savedGradient(property.fields.get('m_Value'));
  return isTexture(type) ? textureValue(slotOf(property, type)) : referenceOf(property);
}

/** How it is declared, if its author has said. */
const declarationOf = ({ fields }: Saved): number | undefined =>
  fields.flag('overrideHLSLDeclaration') ? fields.number('hlslDeclarationOverride') : undefined;

const isUniform = (type: ValueType | undefined): type is ValueType =>
  type !== undefined && type !== 'Gradient' && type !== 'UnitySamplerState';

export function propertyDeclaration(property: Saved): string[] {
  const type = propertyType(property);
  if (!isUniform(type)) return [];
  const name = referenceOf(property);
  if (!isIdentifier(name)) throw new Abort(badName(property, name));
  if (declarationOf(property) === UNDECLARED) return [];
  return [isTexture(type) ? textureDeclaration(slotOf(property, type)) : `${type} ${name};`];
}

/** A property that is not exposed is a global, unless it is declared for each material. */
function isInMaterial(property: Saved): boolean {
  return property.fields.flag('m_GeneratePropertyBlock', true) || (declarationOf(property) ?? GLOBAL) > GLOBAL;
}

export function warnIfUnexposed(property: Saved, type: ValueType, log: Log): void {
  const value = property.fields.get('m_Value');
  const hasDefault = isTexture(type) ? value.guid : isVector(type) && value.lanes.slice(0, widthOf(type)).some(Boolean);
  if (hasDefault && !isInMaterial(property)) log.add(unexposed(property, referenceOf(property)));
}

function numberProperty(property: Saved, type: ValueType): string {
  const { fields } = property;
  const lanes = fields.get('m_Value').lanes;
  const line = (kind: string, value: string): string =>
    `${referenceOf(property)} (${quoted(fields.text('m_Name'))}, ${kind}) = ${value}`;
  const vector = `(${lanes.map(decimal).join(', ')})`;
  if (property.type === 'ColorShaderProperty')
    return words(fields.flag('m_ColorMode') && '[HDR]', line('Color', vector));
  if (property.type === 'BooleanShaderProperty') return `[ToggleUI] ${line('Float', decimal(lanes[0]))}`;
  if (type !== 'float') return line('Vector', vector);
  const [low, high] = fields.get('m_RangeValues').lanes.map(decimal);
  const kind = ['Float', `Range(${low}, ${high})`, 'Int'][fields.number('m_FloatType')] ?? 'Float';
  return line(kind, decimal(kind === 'Int' ? Math.trunc(lanes[0]) : lanes[0]));
}

/** ShaderLab has no matrices. */
export function shaderLabProperty(property: Saved): string[] {
  const { fields } = property;
  const type = propertyType(property);
  if (!isUniform(type) || isMatrix(type) || !isInMaterial(property)) return [];
  const [, ...former] = namesOf(property);
  return [
    words(
      former.length > 0 && `[FormerName(${former.join(', ')})]`,
      (fields.flag('m_Hidden') || !fields.flag('m_GeneratePropertyBlock', true)) && '[HideInInspector]',
      fields.flag('isMainTexture') && '[MainTexture]',
      isTexture(type) ? textureProperty(slotOf(property, type), fields.text('m_Name')) : numberProperty(property, type),
    ),
  ];
}
