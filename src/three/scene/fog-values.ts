import { type Fog, type FogExp2, Vector3, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import { keywordBits } from './scene-keywords.ts';
import { setLightColor } from './unity-space.ts';

export const LINEAR_FOG = /* @__PURE__ */ keywordBits('FOG_LINEAR');
export const EXP2_FOG = /* @__PURE__ */ keywordBits('FOG_EXP2');

export class FogValues {
  readonly values = { unity_FogColor: new Vector4(), unity_FogParams: new Vector4(), ripplelab_Fog: new Vector3() };
  keywords = 0;

  update(fog: Fog | FogExp2 | null | undefined, colorSpace: ColorSpace): void {
    const { unity_FogColor, unity_FogParams, ripplelab_Fog } = this.values;
    if (fog) setLightColor(unity_FogColor, fog.color, 1, colorSpace);
    else unity_FogColor.set(0, 0, 0, 0);

    if (fog && 'near' in fog) {
      const scale = 1 / Math.max(fog.far - fog.near, 1e-6);
      unity_FogParams.set(0, 0, -scale, fog.far * scale);
      ripplelab_Fog.set(fog.near, scale, 0);
      this.keywords = LINEAR_FOG;
    } else {
      const density = fog?.density ?? 0;
      unity_FogParams.set(density / Math.sqrt(Math.LN2), density / Math.LN2, 0, 1);
      ripplelab_Fog.set(0, 0, density);
      this.keywords = fog ? EXP2_FOG : 0;
    }
  }
}
