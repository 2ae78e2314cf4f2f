export type TimeUniforms = Record<
  '_Time' | '_SinTime' | '_CosTime' | '_TimeParameters' | 'unity_DeltaTime',
  Float32Array
>;

export function createTimeUniforms(): TimeUniforms {
  return {
    _Time: new Float32Array(4),
    _SinTime: new Float32Array(4),
    _CosTime: new Float32Array(4),
    _TimeParameters: new Float32Array(4),
    unity_DeltaTime: new Float32Array(4),
  };
}

/** Fills in Unity's time vectors. The sines are taken in double precision, so they stay smooth however late it is. */
export function writeTimeUniforms(uniforms: TimeUniforms, seconds: number, delta: number): void {
  const { _Time, _SinTime, _CosTime, _TimeParameters, unity_DeltaTime } = uniforms;
  for (let i = 0; i < 4; i++) {
    const angle = seconds / 2 ** (3 - i);
    _Time[i] = i === 0 ? seconds / 20 : seconds * i;
    _SinTime[i] = Math.sin(angle);
    _CosTime[i] = Math.cos(angle);
    unity_DeltaTime[i] = i % 2 === 0 || delta === 0 ? delta : 1 / delta;
  }
  _TimeParameters[0] = seconds;
  _TimeParameters[1] = _SinTime[3];
  _TimeParameters[2] = _CosTime[3];
}
