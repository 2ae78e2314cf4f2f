import { decode } from '../compiler/source/decode.ts';
import { projectFiles } from './entries.ts';
import { MATERIAL_FILE, SCENE_FILE } from './kinds.ts';
import { guidsIn, projectFolder, type Workspace } from './workspace.ts';

/** In metres, by file id: the cube, the plane and the quad. */
const BUILT_IN_WIDTHS: Record<string, number> = { 10202: 1, 10209: 10, 10210: 1 };

const fileIdOf = (object: string | undefined, key: string): string | undefined =>
  new RegExp(`\\b${key}: \\{fileID: (-?\\d+)`).exec(object ?? '')?.[1];

/**
 * How wide, in metres, a material's author made the surface that wears it: the widest in any of the project's scenes.
 * The size of a mesh from a model file is not known, and is taken as that of Unity's plane.
 */
export function waterWidthOf(workspace: Workspace, path: string): number | undefined {
  const textOf = (file: string): string => decode(workspace.read(file) ?? '');
  const [guid] = MATERIAL_FILE.test(path) ? guidsIn(textOf(`${path}.meta`)) : [];
  const project = guid && projectFolder(path);
  if (!project) return undefined;
  const widths = [...projectFiles(workspace, project)]
    .filter((file) => SCENE_FILE.test(file))
    .map(textOf)
    .flatMap((scene) => (scene.includes(guid) ? widthsIn(scene, guid) : []));
  return widths.length > 0 ? widths.reduce((a, b) => Math.max(a, b)) : undefined;
}

function widthsIn(scene: string, guid: string): number[] {
  const objects = scene.split(/^--- !u!\d+ &/m);
  const byId = new Map(objects.map((object) => [/^-?\d+/.exec(object)?.[0], object]));
  const components = (type: string): Map<string | undefined, string> =>
    new Map(
      objects.filter((each) => each.includes(`\n${type}:`)).map((each) => [fileIdOf(each, 'm_GameObject'), each]),
    );
  const [transforms, filters] = [components('Transform'), components('MeshFilter')];

  function scaleOf(transform: string | undefined): number {
    let scale = 1;
    const seen = new Set<string>();
    for (let at = transform; at && !seen.has(at); at = byId.get(fileIdOf(at, 'm_Father') ?? '')) {
      scale *= Math.abs(Number(/m_LocalScale: \{x: ([^,]+)/.exec(at)?.[1] ?? 1));
      seen.add(at);
    }
    return scale;
  }
  return [...components('MeshRenderer')]
    .filter(([, renderer]) => renderer.includes(guid))
    .map(
      ([owner]) =>
        scaleOf(transforms.get(owner)) * (BUILT_IN_WIDTHS[fileIdOf(filters.get(owner), 'm_Mesh') ?? ''] ?? 10),
    )
    .filter((width) => width > 0 && Number.isFinite(width));
}
