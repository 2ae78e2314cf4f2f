import { type Fog, type FogExp2, Vector3, Vector4 } from 'three';
import { keywordBits } from './scene-keywords.ts';
import { setGamma } from './unity-space.ts';

const LINEAR = /* @__PURE__ */ keywordBits('FOG_LINEAR');
const EXP2 = /* @__PURE__ */ keywordBits('FOG_EXP2');

export class FogValues {
  readonly values = { unity_FogColor: new Vector4(), unity_FogParams: new Vector4(), ripplelab_Fog: new Vector3() };
  keywords = 0;

  update(fog: Fog | FogExp2 | null | undefined): void {
    const { unity_FogColor, unity_FogParams, ripplelab_Fog } = this.values;
    if (fog) setGamma(unity_FogColor, fog.color, 1);
    else unity_FogColor.set(0, 0, 0, 0);

    if (fog && 'near' in fog) {
      const scale = 1 / Math.max(fog.far - fog.near, 1e-6);
      unity_FogParams.set(0, 0, -scale, fog.far * scale);
      ripplelab_Fog.set(fog.near, scale, 0);
      this.keywords = LINEAR;
    } else {
      const density = fog?.density ?? 0;
      unity_FogParams.set(density / Math.sqrt(Math.LN2), density / Math.LN2, 0, 1);
      ripplelab_Fog.set(0, 0, density);
      this.keywords = fog ? EXP2 : 0;
    }
  }
}
