/** A .glb file that holds a unit square facing +Z, with glTF's uvs, which start at the top. `png` is its texture. */
export function squareModel(png?: Buffer) {
  const positions = [-0.5, -0.5, 0, 0.5, -0.5, 0, -0.5, 0.5, 0, 0.5, 0.5, 0];
  const normals = [0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1];
  const uvs = [0, 1, 1, 1, 0, 0, 1, 0];
  const data = Buffer.from(new Float32Array([...positions, ...normals, ...uvs]).buffer);
  const accessor = (byteOffset, type) => ({ bufferView: 0, componentType: 5126, count: 4, byteOffset, type });
  const text = JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ mode: 5, material: png && 0, attributes: { POSITION: 0, NORMAL: 1, TEXCOORD_0: 2 } }] }],
    accessors: [
      { ...accessor(0, 'VEC3'), min: [-0.5, -0.5, 0], max: [0.5, 0.5, 0] },
      accessor(48, 'VEC3'),
      accessor(96, 'VEC2'),
    ],
    ...(png && {
      materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
      textures: [{ source: 0 }],
      images: [{ uri: `data:image/png;base64,${png.toString('base64')}` }],
    }),
    bufferViews: [{ buffer: 0, byteLength: data.length }],
    buffers: [{ byteLength: data.length }],
  });
  const json = Buffer.from(text.padEnd(4 * Math.ceil(text.length / 4)));
  const words = (...values) => Buffer.from(new Uint32Array(values).buffer);
  const header = words(0x46546c67, 2, 28 + json.length + data.length, json.length, 0x4e4f534a);
  return Buffer.concat([header, json, words(data.length, 0x004e4942), data]);
}
