// The recipes' code as the pages of one project, with the files that they name.
import { readFileSync } from 'node:fs';
import { meta, SHADER_GUID, TEXTURE_GUID } from '../project/fixture.ts';
import { recipe } from './manual.ts';
import { buildPages, linkPackages } from './site.ts';

const moduleTag = (file) => `<script type="module" src="/${file}"></script>`;
const mount = (file) => `<script type="module">
  import { createElement, StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import App from './${file}';
  createRoot(document.body).render(createElement(StrictMode, null, createElement(App)));
</script>`;

/** Laid out as WordPress lays out a Cover block: a photo, then a tint, then the content. */
const COVER_BLOCK = `<style>
  .wp-block-cover { position: relative; display: flex; align-items: center; min-height: 100vh; overflow: clip }
  .wp-block-cover > :not(div) { position: absolute; inset: 0; width: 100%; height: 100%; object-fit: cover }
</style>
<div class="wp-block-cover water">
  <img class="wp-block-cover__image-background" alt="" src="/pool.jpg">
  <span class="wp-block-cover__background" style="background: black; opacity: 0.3"></span>
  <div class="wp-block-cover__inner-container" style="position: relative; width: 100%"><p>Welcome</p></div>
</div>`;

const MATERIAL = `%YAML 1.1
--- !u!21 &2100000
Material:
  m_Shader: {fileID: 4800000, guid: ${SHADER_GUID}, type: 3}
  m_SavedProperties:
    m_TexEnvs:
    - _NormalMap:
        m_Texture: {fileID: 2800000, guid: ${TEXTURE_GUID}, type: 3}
        m_Scale: {x: 10, y: 10}
        m_Offset: {x: 0, y: 0}
    m_Floats:
    - _Foam: 0.22
`;

/** The project's files, and the body of each of its pages. */
function project() {
  const [[hero, heroScript], [lake, lakeScript]] = [recipe('hero'), recipe('lake')];
  const [[webflow, wordpress], [jquery, withoutJquery]] = [recipe('script-tag'), recipe('jquery-ripples')];
  const [config, unity] = recipe('unity');
  return {
    files: {
      'hero.js': heroScript,
      'lake.js': lakeScript,
      'react.jsx': recipe('react')[0],
      'boat.js': recipe('boat')[0],
      'fiber.jsx': recipe('fiber')[0],
      'unity.js': unity,
      'documented.config.js': config,
      'package.json': '{ "type": "module" }',
      'public/ripplelab.min.js': readFileSync('dist/ripplelab.min.js'),
      'public/jquery.js': readFileSync('node_modules/jquery/dist/jquery.js'),
      'Assets/Water.mat': MATERIAL,
      'Assets/Lagoon.shader': readFileSync('playground/workbench/starter.shader'),
      'Assets/Lagoon.shader.meta': meta(SHADER_GUID),
      'Assets/normals.png.meta': meta(TEXTURE_GUID, 'TextureImporter:\n  textureType: 1\n'),
    },
    pages: {
      hero: hero + moduleTag('hero.js'),
      lake: lake + moduleTag('lake.js'),
      react: mount('react.jsx'),
      'script-tag': webflow,
      wordpress: COVER_BLOCK + wordpress,
      'jquery-ripples': jquery,
      'without-jquery': withoutJquery,
      boat: moduleTag('boat.js'),
      fiber: mount('fiber.jsx'),
      unity: moduleTag('unity.js'),
    },
  };
}

/** `pictures` has the bytes of `pool`, `lake`, `lanes` and `normals`. */
export async function buildRecipes(box, { normals, ...photos }) {
  const { files, pages } = project();
  for (const [path, content] of Object.entries(files)) box.write(path, content);
  for (const [name, bytes] of Object.entries(photos)) box.write(`public/${name}.jpg`, bytes);
  box.write('Assets/normals.png', normals);
  linkPackages(box);
  const head = '<!doctype html><meta charset="utf-8"><style>html { overflow: hidden } body { margin: 0 }</style><body>';
  await buildPages(
    box,
    Object.entries(pages).map(([name, body]) => box.write(`${name}.html`, head + body)),
  );
}
