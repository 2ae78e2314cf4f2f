import type {
  DefaultTexture,
  NumberProperty,
  Property,
  PropertyAttribute,
  TextureDimension,
} from '../../format/shader.ts';
import { repeatedProperty, unsupportedProperty } from './messages.ts';
import type { Reader } from './reader.ts';

type Heading = Pick<Property, 'name' | 'label' | 'attributes'>;

/** Each reads what follows its type's name. */
const TYPES: Record<string, (reader: Reader, heading: Heading) => Property | undefined> = {
  Float: (reader, heading) => numberProperty(reader, heading, 'float'),
  // Unity's old `Int` is a float underneath.
  Int: (reader, heading) => numberProperty(reader, heading, 'float'),
  Integer: (reader, heading) => numberProperty(reader, heading, 'integer'),
  Range(reader, heading) {
    const [min, max] = reader.vector();
    return { ...numberProperty(reader, heading, 'float'), range: [min, max] };
  },
  Color: (reader, heading) => ({ ...heading, type: 'color', default: toDefault(reader).vector() }),
  Vector: (reader, heading) => ({ ...heading, type: 'vector', default: toDefault(reader).vector() }),
  '2D': textureProperty('2d'),
  Rect: textureProperty('2d'),
  Any: textureProperty('2d'),
  '3D': textureProperty('3d'),
  Cube: textureProperty('cube'),
  '2DArray': textureProperty('2dArray'),
  CubeArray: textureProperty(undefined),
};

/** Any other name, the empty one too, is gray. */
const DEFAULT_TEXTURES: readonly DefaultTexture[] = ['white', 'black', 'linearGray', 'bump', 'red'];

/** The keyword for each value of a property, by the attribute that asks for them. */
const KEYWORD_DRAWERS = new Map<string, (prefix: string, args: string[]) => string[]>([
  ['toggle', (prefix, [keyword]) => ['', keyword ?? `${prefix}_ON`]],
  ['toggleoff', (prefix, [keyword]) => [keyword ?? `${prefix}_OFF`, '']],
  ['keywordenum', (prefix, names) => names.map((name) => `${prefix}_${name.toUpperCase().replaceAll(' ', '_')}`)],
]);

export function readProperties(reader: Reader, properties: Map<string, Property>): void {
  reader.block(() => {
    const attributes: PropertyAttribute[] = [];
    while (reader.at('[')) attributes.push(parseAttribute(reader.attribute()));
    if (reader.at('}')) return;
    const name = reader.take('word', 'a property name');
    reader.expect('(');
    const label = reader.take('string', "the property's label in quotes").text;
    reader.expect(',');
    const type = reader.token;
    const read = TYPES[reader.oneOf(Object.keys(TYPES), 'property type')];
    const property = read(reader, { name: name.text, label, attributes });
    if (!property) reader.log.add(unsupportedProperty(type));
    else if (properties.has(name.text)) reader.log.add(repeatedProperty(name));
    else properties.set(name.text, property);
  });
}

function parseAttribute(text: string): PropertyAttribute {
  const open = text.indexOf('(');
  if (open < 0) return { name: text.trim(), args: [] };
  const close = text.lastIndexOf(')');
  const args = text.slice(open + 1, close > open ? close : undefined).split(',');
  return { name: text.slice(0, open).trim(), args: args.map((arg) => arg.trim()).filter(Boolean) };
}

function toDefault(reader: Reader): Reader {
  reader.expect(')');
  reader.expect('=');
  return reader;
}

function numberProperty(reader: Reader, heading: Heading, type: NumberProperty['type']): NumberProperty {
  const property: NumberProperty = { ...heading, type, default: toDefault(reader).number() };
  for (const { name, args } of heading.attributes) {
    // Unity finds `MaterialToggleDrawer` under any of its shorter names.
    const drawer = KEYWORD_DRAWERS.get(name.toLowerCase().replace(/^material|drawer$/g, ''));
    if (drawer) property.keywords = drawer(heading.name.toUpperCase(), args);
  }
  return property;
}

function textureProperty(dimension: TextureDimension | undefined): (typeof TYPES)[string] {
  return (reader, heading) => {
    const name = toDefault(reader).take('string', 'a default texture such as "white"').text.toLowerCase();
    // The braces held options that Unity has since removed.
    if (reader.at('{')) reader.block(() => reader.next());
    const texture = DEFAULT_TEXTURES.find((known) => known.toLowerCase() === name.replace('grey', 'gray')) ?? 'gray';
    return dimension && { ...heading, type: 'texture', dimension, default: texture };
  };
}
