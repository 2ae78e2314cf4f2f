import { Loader } from 'three';
import { type CompileResult, compile, formatDiagnostic } from '../../compiler/index.ts';
import { attributeOf } from '../../format/choices.ts';
import { MATERIAL_VERSION, type MaterialAsset } from '../../format/material.ts';
import type { ColorSpace, CompiledShader } from '../../format/shader.ts';
import { loadMaterial, warnOfTexture } from '../asset/material.ts';
import { UnityMaterial } from '../material.ts';

/** Loads a `.shader` file or a graph with what it includes, and compiles it in the browser. Any keyword can then be switched. */
export class UnityShaderLoader extends Loader<UnityMaterial> {
  /** The Unity project's colour space. */
  colorSpace: ColorSpace = 'gamma';

  /** The URLs of a graph's subgraphs, Custom Function files and textures, by GUID. Relative ones start at the graph. */
  assets: Record<string, string> = {};

  /** Sets `assets`. */
  setAssets(assets: Record<string, string>): this {
    this.assets = assets;
    return this;
  }

  /** Sets `colorSpace`. */
  setColorSpace(colorSpace: ColorSpace): this {
    this.colorSpace = colorSpace;
    return this;
  }

  override load(
    url: string,
    onLoad: (material: UnityMaterial) => void,
    _onProgress?: (event: ProgressEvent) => void,
    onError: (error: unknown) => void = console.error,
  ): void {
    this.manager.itemStart(url);
    const address = new URL(this.path + url, location.href);
    this.#compile(address)
      .then((result) => this.#withTextures(result, address))
      .then(onLoad)
      .catch((error) => {
        onError(error);
        this.manager.itemError(url);
      })
      .finally(() => this.manager.itemEnd(url));
  }

  /** For a shader that includes only Unity's own files. Throws its errors, with their lines. */
  parse(source: string | Uint8Array): UnityMaterial {
    const result = compile(source, { variants: 'first', colorSpace: this.colorSpace });
    return new UnityMaterial(shaderOf(result), { compileVariant: result.compileVariant });
  }

  #assetUrl(guid: string, base: URL): URL | undefined {
    return Object.hasOwn(this.assets, guid) ? new URL(this.assets[guid], base) : undefined;
  }

  /** A graph may hold textures of its own. */
  async #withTextures(result: CompileResult, base: URL): Promise<UnityMaterial> {
    const shader = shaderOf(result);
    const asset: MaterialAsset = { version: MATERIAL_VERSION, shader, values: {}, textures: {} };
    for (const property of shader.properties) {
      const guid = attributeOf(property, 'DefaultTexture')?.args[0];
      const url = guid && this.#assetUrl(guid, base);
      if (url)
        asset.textures[property.name] = {
          url: this.manager.resolveURL(url.href),
          wrap: 'repeat',
          filter: 'linear',
          mipmaps: true,
        };
      else if (guid) warnOfTexture(property.name, `the loader's assets have no texture with the GUID ${guid}`);
    }
    return loadMaterial(asset, { compileVariant: result.compileVariant });
  }

  /** The compiler cannot wait for a download, so it runs again each time that one more include has arrived. */
  async #compile(url: URL): Promise<CompileResult> {
    const { colorSpace } = this;
    const source = await this.#download(url);
    if (!source) throw new Error(`${url} could not be loaded as a shader`);
    const files = new Map<string, Uint8Array | undefined>();
    for (;;) {
      const wanted: string[] = [];
      const result = compile(source, {
        file: decodeURIComponent(url.pathname),
        variants: 'first',
        colorSpace,
        // A server cannot be searched for a GUID, so a file that was not named is looked for beside the graph.
        findAsset: (guid, name) =>
          decodeURIComponent((this.#assetUrl(guid, url) ?? new URL(encodeURIComponent(name), url)).pathname),
        readFile(path) {
          if (!files.has(path)) wanted.push(path);
          return files.get(path);
        },
      });
      // The compiler also looks for a local copy of each of Unity's includes. Ask the server only when it matters.
      const isBlamed = (path: string): boolean =>
        result.diagnostics.some(({ excerpt }) => excerpt.includes(path.slice(path.lastIndexOf('/') + 1)));
      if (result.ok || !(await this.#downloadFirst([...wanted.filter(isBlamed), ...wanted], url, files))) return result;
    }
  }

  async #downloadFirst(paths: string[], base: URL, files: Map<string, Uint8Array | undefined>): Promise<boolean> {
    for (const path of new Set(base.protocol.startsWith('http') ? paths : [])) {
      const url = new URL(base.origin);
      url.pathname = path.split('/').map(encodeURIComponent).join('/');
      files.set(path, await this.#download(url));
      if (files.get(path)) return true;
    }
    return false;
  }

  async #download(url: URL): Promise<Uint8Array | undefined> {
    const response = await fetch(this.manager.resolveURL(url.href), {
      headers: this.requestHeader,
      credentials: this.withCredentials ? 'include' : 'same-origin',
    });
    // A single-page app's server answers an unknown path with its page.
    const isFile = response.ok && !response.headers.get('content-type')?.startsWith('text/html');
    return isFile ? new Uint8Array(await response.arrayBuffer()) : undefined;
  }
}

function shaderOf({ shader, diagnostics }: CompileResult): CompiledShader {
  if (!shader) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  return shader;
}
