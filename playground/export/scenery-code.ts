// The stage's subject, as three.js code.
import { Group, type Mesh, type MeshLambertMaterial, type Object3D, Source, Texture, Vector3 } from 'three';
import type { Subject } from '../../src/stage/subject.ts';
import { attachment } from '../work/attachments.ts';
import { canvasOf, type Drawable, encode } from '../work/media.ts';
import type { StageName } from '../work/schema.ts';
import type { Preview } from '../workbench/preview.ts';
import { lines, literal, numbers, type Printer } from './code.ts';

const MODEL_IMPORTS = [
  "import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';",
  "import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';",
];

/** Code that fills `scene`, and dresses the surfaces in `material`. */
export async function sceneryCode(
  printer: Printer,
  { setup, subject }: Preview,
): Promise<{ code: string; imports: string[] }> {
  if (setup.model) return { code: await modelCode(printer, setup.model, setup.modelSlot), imports: MODEL_IMPORTS };
  const [surface] = subject.surfaces;
  const props = subject.object?.children.filter((child) => child !== surface) ?? [];
  const code = lines(
    surface && surfaceCode(printer, setup.stage, surface),
    props.length > 0 && poolCode(printer, props),
    skyCode(printer, subject),
  );
  return { code, imports: [] };
}

async function modelCode(printer: Printer, key: string, slot?: string): Promise<string> {
  const own = slot && `mesh.material.map ? material.clone().set(${literal(slot)}, mesh.material.map) : material`;
  return lines(
    `const model = await new GLTFLoader().setMeshoptDecoder(MeshoptDecoder).loadAsync(${printer.value(await attachment(key))});`,
    'material.flipV = true;',
    "for (const mesh of model.scene.getObjectsByProperty('isMesh', true)) {",
    `  mesh.material = ${own ?? 'material'};`,
    '}',
    'scene.add(model.scene);',
  );
}

/** The pool stretches its water, and a wide one shows only the middle of its uvs. */
function surfaceCode(printer: Printer, stage: StageName, surface: Mesh): string {
  const scale = surface.getWorldScale(new Vector3());
  const edge = stage === 'scene' ? surface.geometry.attributes.uv.getX(0) : 0;
  const crop = `new THREE.Matrix3().setUvTransform(0, 0, ${numbers(1 - 2 * edge, 1 - 2 * edge)}, 0, 0.5, 0.5)`;
  return lines(
    `const mesh = new THREE.Mesh(${geometryCode(printer, stage, surface)}, material);`,
    stage === 'scene' && `mesh.scale.set(${numbers(...scale)});`,
    edge > 0 && `mesh.geometry.attributes.uv.applyMatrix3(${crop});`,
    'scene.add(mesh);',
  );
}

/** One of three.js's own shapes where that has the stage's uvs. */
function geometryCode(printer: Printer, stage: StageName, surface: Mesh): string {
  if (stage === 'quad') return 'new THREE.PlaneGeometry(1, 1)';
  if (stage === 'sphere') return 'new THREE.SphereGeometry(0.5, 96, 48)';
  if (stage === 'cube')
    return `new THREE.BufferGeometryLoader().parse(${printer.data('cube', surface.geometry.toJSON()).code})`;
  const side = 2 * Math.abs(surface.geometry.attributes.position.getX(0));
  const cells = Math.sqrt(surface.geometry.attributes.position.count) - 1;
  const level = `new THREE.PlaneGeometry(${numbers(side, side, cells, cells)}).rotateX(-Math.PI / 2)`;
  return stage === 'scene' ? level : `${level}.rotateY(Math.PI)`;
}

function poolCode(printer: Printer, props: Object3D[]): string {
  return lines(
    "// The playground's pool. Put your own scene here.",
    `const props = await new THREE.ObjectLoader().parseAsync(${printer.data('pool', jsonOf(props)).code});`,
    'for (const prop of props.children) prop.material.color.fromArray(prop.userData.color);',
    'scene.add(props);',
  );
}

function skyCode(printer: Printer, { sky }: Subject): string | undefined {
  const file = sky && encode(sky.image as Drawable, 'sky.png', 'image/png');
  return (
    file &&
    lines(
      `scene.background = await new THREE.TextureLoader().loadAsync(${printer.value(file)});`,
      'Object.assign(scene.background, { colorSpace: THREE.SRGBColorSpace, mapping: THREE.EquirectangularReflectionMapping });',
    )
  );
}

/** three.js can write a texture's image only from a canvas of the page. A bitmap is already upside down. */
function jsonOf(props: Object3D[]): unknown {
  const group = new Group().add(...props.map((prop) => prop.clone()));
  for (const mesh of group.children as Mesh<never, MeshLambertMaterial>[]) {
    // JSON holds a material's colour as bytes, and these are brighter than white.
    mesh.userData = { color: mesh.material.color.toArray() };
    const image = mesh.material.map?.image as Drawable | undefined;
    if (!image) continue;
    const changes = { source: new Source(canvasOf(image)), flipY: !(image instanceof ImageBitmap) };
    const map = Object.assign(new Texture().copy(mesh.material.map as Texture), changes);
    mesh.material = Object.assign(mesh.material.clone(), { map, emissiveMap: map });
  }
  props[0].parent?.getWorldScale(group.scale);
  group.updateMatrixWorld();
  return group.toJSON();
}
