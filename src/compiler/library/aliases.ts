/** Unity splits its code over more files than we do. These are the others that each of ours stands for. */
export const ALIASES: Readonly<Record<string, readonly string[]>> = {
  'UnityStandardBRDF.cginc': ['UnityDeprecated.cginc'],
  'UnityInstancing.cginc': ['UnityInstancing.hlsl', 'UnityStandardParticleInstancing.cginc'],
  'Common.hlsl': ['Macros.hlsl', 'Random.hlsl', 'Version.hlsl', 'Filtering.hlsl', 'TextureStack.hlsl'],
  'CommonMaterial.hlsl': ['BSDF.hlsl', 'CommonLighting.hlsl', 'ImageBasedLighting.hlsl', 'ParallaxMapping.hlsl'],
  'Color.hlsl': ['Colors.hlsl'],
  'Core.hlsl': [
    'Input.hlsl',
    'UnityInput.hlsl',
    'ShaderVariablesFunctions.hlsl',
    'LODCrossFade.hlsl',
    'TextureXR.hlsl',
  ],
  'RealtimeLights.hlsl': ['AmbientOcclusion.hlsl', 'LightCookie.hlsl'],
  'GlobalIllumination.hlsl': ['EntityLighting.hlsl'],
  'Lighting.hlsl': ['Unlit.hlsl'],
  'ShadowCasterPass.hlsl': ['DepthOnlyPass.hlsl'],
  // These only declare keywords or helpers for features that are never on.
  'RipplelabPlatform.cginc': [
    'DBuffer.hlsl',
    'Debugging2D.hlsl',
    'Debugging3D.hlsl',
    'DebugMipmapStreamingMacros.hlsl',
    'DOTS.hlsl',
    'FoveatedRendering.hlsl',
    'FoveatedRenderingKeywords.hlsl',
    'MetaInput.hlsl',
    'ProbeVolumeVariants.hlsl',
    'RenderingLayers.hlsl',
  ],
};
