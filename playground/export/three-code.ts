import type { Size } from '../../src/stage/job.ts';
import { lines, numbers, type Printer } from './code.ts';

export interface ThreeParts {
  /** From `ripplelab/three`. */
  names: (string | false)[];
  /** Whole statements. */
  imports?: string[];
  /** The canvas takes this shape, or else the window's. */
  shape?: Size;
  /** It fills the canvas, behind all else. */
  backdrop?: File;
  /** Whether the backdrop is as an `<img>`: it shrinks smoothly, and the page shows through its alpha. */
  isLikeImage?: boolean;
  /** Makes `camera`, and fills `scene`. */
  body: string;
  /** Statements to run in each frame, before and after the scene is drawn. */
  before?: string[];
  after?: string[];
}

export const dropOnClick = (
  water: string,
): string => `renderer.domElement.addEventListener('pointerdown', ({ offsetX, offsetY }) => {
  ${water}.drop({ x: offsetX / width, y: 1 - offsetY / height });
});`;

export async function threeProgram(printer: Printer, parts: ThreeParts): Promise<string> {
  const { names, imports = [], shape, backdrop, isLikeImage, body, before = [], after = [] } = parts;
  return lines(
    "import * as THREE from 'three';",
    ...imports,
    `import { ${[...new Set(names)].filter(Boolean).join(', ')} } from 'ripplelab/three';`,
    '',
    `const [width, height] = [innerWidth, ${shape ? `Math.round(innerWidth * ${numbers(shape[1] / shape[0])})` : 'innerHeight'}];`,
    'const renderer = new THREE.WebGLRenderer({ antialias: true, stencil: true });',
    'renderer.setPixelRatio(devicePixelRatio);',
    'renderer.setSize(width, height);',
    'document.body.append(renderer.domElement);',
    '',
    'const scene = new THREE.Scene();',
    backdrop && `scene.background = await new THREE.TextureLoader().loadAsync(${printer.value(backdrop)});`,
    backdrop && 'scene.background.colorSpace = THREE.SRGBColorSpace;',
    backdrop && `scene.background.${isLikeImage ? 'premultiplyAlpha = true' : 'minFilter = THREE.LinearFilter'};`,
    '',
    body,
    '',
    'renderer.setAnimationLoop(() => {',
    ...[...before, 'renderer.render(scene, camera);', ...after].map((statement) => `  ${statement}`),
    '});',
    await printer.appendix(),
  );
}
