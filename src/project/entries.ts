import { basename } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import { walk } from './files.ts';
import { guidsIn } from './indexes.ts';
import { MATERIAL_FILE, SCENE_FILE, SHADER_FILE } from './kinds.ts';
import type { Workspace } from './workspace.ts';

const WATER = /water|ocean|(\b|_)sea(\b|_)|lake|river|pond|ripple|wave/i;
const NOT_THE_SURFACE =
  /under|caustic|foam|splash|particle|decal|fall|drop|mask|depth|sky|floor|ground|bottom|colou?r/i;
/** What comes with Unity's templates. */
const TEMPLATE = /\/(ExampleAssets|TextMesh Pro|TutorialInfo)\//;

/** Every file of a folder, less Unity's caches. */
export function* projectFiles(workspace: Workspace, folder: string): Generator<string> {
  const list: Workspace['list'] = (path) => {
    const entries = workspace.list(path);
    const isRoot = entries.some(({ name }) => name === 'Assets');
    return isRoot ? entries.filter(({ name }) => !/^(Library|Temp|Logs|obj)$/.test(name)) : entries;
  };
  yield* walk({ list }, folder);
}

/** The materials, shaders and graphs of a folder. The first is the likeliest to be the water that its author shows. */
export function listEntries(workspace: Workspace, folder: string): string[] {
  const files = [...projectFiles(workspace, folder)];
  const textOf = (path: string): string => decode(workspace.read(path) ?? '');
  const scenes = files.filter((path) => SCENE_FILE.test(path));
  const onShow = new Set(scenes.flatMap((path) => guidsIn(textOf(path))));

  function score(path: string): number {
    const isMaterial = MATERIAL_FILE.test(path);
    const guid = isMaterial ? /m_Shader:[^}]*guid: (\w+)/.exec(textOf(path))?.[1] : undefined;
    const shader = guid ? workspace.findAsset(guid, path) : isMaterial ? undefined : path;
    const names = `${basename(path)} ${basename(shader ?? '')}`;
    const signs = [
      shader !== undefined && WATER.test(names),
      !TEMPLATE.test(path.slice(folder.length)),
      !NOT_THE_SURFACE.test(names),
      isMaterial && shader !== undefined,
      isMaterial && onShow.has(guidsIn(textOf(`${path}.meta`))[0]),
      !/\b(dev[a-z]*|tests?|old|backup)\b/i.test(path.slice(folder.length)),
      WATER.test(basename(path)),
    ];
    return signs.reduce((sum, holds) => 2 * sum + Number(holds), 0);
  }
  return files
    .filter((path) => MATERIAL_FILE.test(path) || (SHADER_FILE.test(path) && !/subgraph$/i.test(path)))
    .map((path) => ({ path, score: score(path) }))
    .sort((a, b) => b.score - a.score)
    .map(({ path }) => path);
}
