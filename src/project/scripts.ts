import { decode } from '../compiler/source/decode.ts';
import { SourceFile } from '../compiler/source/source-file.ts';
import { attributeOf } from '../format/choices.ts';
import { isEngineName, programsOf } from '../format/inputs.ts';
import type { MaterialAsset } from '../format/material.ts';
import { setByScript } from './messages.ts';
import type { ProjectReader } from './reader.ts';

/** Scripts set these too, such as a render pass of the project's own, but the hosts have them. */
const HOST_FED =
  /^_(MainTex|BlitTexture|(Sin|Cos)?Time|(Time|Screen|ScaledScreen|Projection|ZBuffer)Param(eter)?s|WorldSpaceCameraPos|MainLight(Color|Position)|Camera(Opaque|Depth|DepthNormals)Texture)$/;

/** What the shader reads and no material can hold: its globals, and hidden textures that are empty. */
function openInputs({ shader, textures }: MaterialAsset): string[] {
  const read = programsOf(shader).flatMap(({ samplers, uniforms }) => [...samplers, ...uniforms]);
  const held = shader.properties.filter(
    (property) => property.type !== 'texture' || property.name in textures || !attributeOf(property, 'HideInInspector'),
  );
  const names = new Set(read.map(({ name }) => name));
  for (const { name } of held) names.delete(name);
  return [...names].filter((name) => !isEngineName(name) && !HOST_FED.test(name));
}

/** Water often gets its mirror picture or its wind from a script, and looks wrong without it. */
export function warnOfScripts({ workspace, path, log }: ProjectReader, asset: MaterialAsset): void {
  const byScript = new Map<string, string[]>();
  for (const name of openInputs(asset)) {
    const script = workspace.findSetter(name, path);
    if (script) byScript.set(script, [...(byScript.get(script) ?? []), name]);
  }
  for (const [script, names] of byScript) {
    const file = new SourceFile(script, decode(workspace.read(script) ?? ''));
    const start = Math.max(0, file.text.indexOf(`"${names[0]}"`));
    log.add(setByScript(file.span(start, start + names[0].length + 2), names));
  }
}
