// Pieces of JavaScript for snippets. Whatever comes from a shader or a link goes in as a literal.

export const ON_FIRST_IMAGE = 'It draws on the first <img> of your page.';

/** On one line, and safe inside a `<script>` element too. */
export function literal(value: unknown): string {
  return JSON.stringify(value).replaceAll('<', '\\u003c');
}

/** An object with a line for each entry. The values are already code. */
export function objectCode(entries: [name: string, code: string][], indent = ''): string {
  const key = (name: string): string => (/^(?!__)[a-z_]\w*$/i.test(name) ? name : `[${literal(name)}]`);
  const lines = entries.map(([name, code]) => `${indent}  ${key(name)}: ${code},\n`);
  return lines.length > 0 ? `{\n${lines.join('')}${indent}}` : '{}';
}

export function valueEntries(values: Record<string, unknown>): [string, string][] {
  const spaced = (value: unknown): string =>
    Array.isArray(value) ? `[${value.map(spaced).join(', ')}]` : literal(value);
  return Object.entries(values).map(([name, value]) => [name, spaced(value)]);
}

/** A function, so that it can stand last, out of the reader's way. */
export function imagesCode(images: [name: string, url: string][]): string {
  const entries = images.map(([name, url]): [string, string] => [name, literal(url)]);
  return `function images() {\n  return ${objectCode(entries, '  ')};\n}\n`;
}

/** Places are in three.js's coordinates. */
export interface ThreeParts {
  imports: string[];
  /** Makes the material or the effect. */
  subject: string;
  /** Puts it in `scene`. */
  placement: string;
  camera: number[];
  target: number[];
  light: number[];
  far?: number;
  /** A statement to run before each frame. */
  update?: string;
  /** The variable that holds a pass to apply after each frame. */
  pass?: string;
  images: [name: string, url: string][];
}

export function threeProgram(parts: ThreeParts): string {
  const { imports, subject, placement, camera, target, light, far = 1000, update, pass, images } = parts;
  const frame = [update, 'renderer.render(scene, camera);', pass && `${pass}.apply(renderer);`].filter(Boolean);
  const numbers = (list: number[]): string => list.map((number) => Number(number.toFixed(3))).join(', ');
  return `import * as THREE from 'three';
import { ${imports.join(', ')} } from 'ripplelab/three';

${subject}

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setPixelRatio(devicePixelRatio);
renderer.setSize(innerWidth, innerHeight);
document.body.append(renderer.domElement);

const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.1, ${numbers([far])});
camera.position.set(${numbers(camera)});
camera.lookAt(${numbers(target)});

const scene = new THREE.Scene();
const sun = new THREE.DirectionalLight('white', 1);
sun.position.set(${numbers(light)});
scene.add(sun, new THREE.AmbientLight('#333333'));
${placement}

renderer.setAnimationLoop(() => {
  ${frame.join('\n  ')}
});
${images.length > 0 ? `\n${imagesCode(images)}` : ''}`;
}
