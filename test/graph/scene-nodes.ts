/** The nodes that need a mesh, a camera or a subgraph. scene.browser.test.ts has them. */
export const SCENE_NODES = `Position NormalVector TangentVector BitangentVector ViewDirection ViewVector VertexColor
  VertexID InstanceID IsFrontFace CustomInterpolator Transform LinearBlendSkinning UniversalSpriteSkinning ComputeDeform
  TransformationMatrix Camera Object Fog Ambient BakedGI MainLightDirection ReflectionProbe SceneColor HDSceneColor
  SceneDepth SceneDepthDifference UniversalSampleBuffer NormalFromHeight ParallaxMapping ParallaxOcclusionMapping
  Dropdown BranchOnInputConnection`.split(/\s+/);
