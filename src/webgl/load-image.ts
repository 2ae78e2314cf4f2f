/** Browsers do not say which of the two it was. */
export function unreadable(url: string): Error {
  return new Error(
    `ripplelab: cannot read ${url}. It is missing, or cross-origin and needs CORS: an Access-Control-Allow-Origin header, and crossorigin="anonymous"`,
  );
}

/** Loads an image that WebGL is allowed to read. */
export function loadImage(url: string): Promise<HTMLImageElement> {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.crossOrigin = 'anonymous';
    image.onload = () => resolve(image);
    image.onerror = () => reject(unreadable(url));
    image.src = url;
  });
}
