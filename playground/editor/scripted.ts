// Uniforms and textures that a shader declares outside `Properties`. In Unity a script sets them; here the inspector does.
import { libraryNames } from '../../src/compiler/library/names.ts';
import { texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import type { CompiledShader, Property, Uniform } from '../../src/format/shader.ts';
import { PICTURE_TEXTURES, WAVE_TEXTURE } from '../../src/stage/settings.ts';

/** What the engine supplies even when it is the shader that declares it. */
const FROM_ENGINE = /^unity_|^_(Last)?Camera\w*Texture$|^_(Grab|ShadowMap)Texture$|_(ST|TexelSize|HDR)$/;

let builtIns: Set<string> | undefined;

/** `text` is all that the user wrote, so that nothing which only our includes mention is offered. */
export function scriptedProperties(shader: CompiledShader, text: string): Property[] {
  builtIns ??= new Set([...libraryNames().map(({ name }) => name), ...PICTURE_TEXTURES, WAVE_TEXTURE]);
  const taken = [
    ...shader.properties.map(({ name }) => name),
    ...shader.passes.map((pass) => pass.kind === 'grab' && pass.texture),
  ];
  const isScripted = ({ name }: Property): boolean =>
    !taken.includes(name) && !builtIns?.has(name) && !FROM_ENGINE.test(name) && text.includes(name);
  const textures = [...texturesOf(shader)].map(([name, dimension]): Property => {
    const attributes = [{ name: 'NoScaleOffset', args: [] }];
    return { name, label: name, attributes, type: 'texture', dimension, default: 'gray' };
  });
  const found = [...[...uniformsOf(shader).values()].flatMap(propertyFor), ...textures].filter(isScripted);
  found[0]?.attributes.unshift({ name: 'Header', args: ['Set by a script in Unity'] });
  return found;
}

function propertyFor({ name, scalar, rows = 1, columns, length }: Uniform): Property | [] {
  const base = { name, label: name, attributes: [] };
  if (length !== undefined || columns || (scalar && rows > 1) || scalar === 'uint') return [];
  if (scalar === 'bool') return { ...base, type: 'float', default: 0, attributes: [{ name: 'ToggleUI', args: [] }] };
  if (rows === 1) return { ...base, type: scalar ? 'integer' : 'float', default: 0 };
  return { ...base, type: /colou?r|tint/i.test(name) ? 'color' : 'vector', default: [0, 0, 0, 0] };
}
