// Engines differ where CSS leaves them free, as in rounding, and no feature tells how. So these few ask which it is.

export const isBlink = (): boolean => navigator.vendor === 'Google Inc.';
export const isWebKit = (): boolean => navigator.vendor === 'Apple Computer, Inc.';
export const isGecko = (): boolean => !isBlink() && !isWebKit();
