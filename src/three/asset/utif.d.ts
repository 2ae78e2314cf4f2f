// The TIFF decoder that three.js ships, which comes with no types.
declare module 'three/addons/libs/utif.module.js' {
  /** An image's tags, by their numbers. `decodeImage` adds the rest. */
  export interface Directory {
    [tag: `t${number}`]: number[] | undefined;
    width: number;
    height: number;
    isLE: boolean;
    data: Uint8Array;
  }

  const UTIF: {
    decode(file: ArrayBuffer): Directory[];
    decodeImage(file: ArrayBuffer, image: Directory): void;
    toRGBA8(image: Directory): Uint8Array;
  };
  export default UTIF;
}
