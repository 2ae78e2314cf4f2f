import { decode } from '../compiler/source/decode.ts';
import { projectFiles } from './entries.ts';
import { guidsIn } from './indexes.ts';
import { MATERIAL_FILE, SCENE_FILE } from './kinds.ts';
import { projectFolder, type Workspace } from './workspace.ts';

/** In metres, by file id: the cube, the plane and the quad. */
const BUILT_IN_WIDTHS: Record<string, number> = { 10202: 1, 10209: 10, 10210: 1 };
/** For a mesh from a model file, whose size is not read. */
const UNKNOWN_WIDTH = 10;

const fileIdOf = (object: string | undefined, key: string): string | undefined =>
  new RegExp(`\\b${key}: \\{fileID: (-?\\d+)`).exec(object ?? '')?.[1];

/**
 * How wide, in metres, a material's author made the surface that wears it: the widest in any of the project's scenes.
 */
export function waterWidthOf(workspace: Workspace, path: string): number | undefined {
  const textOf = (file: string): string => decode(workspace.read(file) ?? '');
  const [guid] = MATERIAL_FILE.test(path) ? guidsIn(textOf(`${path}.meta`)) : [];
  const project = guid && projectFolder(path);
  if (!project) return undefined;
  const savedMesh = (meshGuid: string): string => {
    const file = workspace.findAsset(meshGuid, path);
    return file && /\.(asset|mesh)$/i.test(file) ? textOf(file) : '';
  };
  const widths = [...projectFiles(workspace, project)]
    .filter((file) => SCENE_FILE.test(file))
    .map(textOf)
    .flatMap((scene) => (scene.includes(guid) ? widthsIn(scene, guid, savedMesh) : []));
  return widths.length > 0 ? widths.reduce((a, b) => Math.max(a, b)) : undefined;
}

function widthsIn(scene: string, guid: string, savedMesh: (guid: string) => string): number[] {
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
  /** A mesh that Unity saved, in a file or in the scene, states its bounds. */
  function meshWidthOf(filter = ''): number {
    const [id = '', [meshGuid]] = [fileIdOf(filter, 'm_Mesh'), guidsIn(/m_Mesh: \{[^}]*/.exec(filter)?.[0] ?? '')];
    const mesh = meshGuid ? savedMesh(meshGuid) : (byId.get(id) ?? '');
    const extent = /m_LocalAABB:\s+m_Center: .*\s+m_Extent: \{x: ([^,]+)/.exec(mesh)?.[1];
    return BUILT_IN_WIDTHS[id] ?? (extent ? 2 * Number(extent) : UNKNOWN_WIDTH);
  }
  return [...components('MeshRenderer')]
    .filter(([, renderer]) => renderer.includes(guid))
    .map(([owner]) => scaleOf(transforms.get(owner)) * meshWidthOf(filters.get(owner)))
    .filter((width) => width > 0 && Number.isFinite(width));
}
