/** Browsers do not say which of the two it was. */
export function unreadable(url: string): Error {
  return new Error(
    `ripplelab: cannot read ${url}. It is missing, or cross-origin and needs CORS: an Access-Control-Allow-Origin header, and crossorigin="anonymous"`,
  );
}

/**
 * The cache may hold the page's own copy, which was fetched without CORS. Servers such as S3 leave the header off that
 * copy, so a failure is tried once more with a fresh one.
 */
export function loadWithCors<T>(url: string, load: () => Promise<T>): Promise<T> {
  return load()
    .catch(() => fetch(url, { cache: 'reload' }).then(load))
    .catch(() => Promise.reject(unreadable(url)));
}

/** Loads an image that WebGL is allowed to read. */
export function loadImage(url: string): Promise<HTMLImageElement> {
  return loadWithCors(
    url,
    () =>
      new Promise((resolve, reject) => {
        const image = new Image();
        image.crossOrigin = 'anonymous';
        image.onload = () => resolve(image);
        image.onerror = reject;
        image.src = url;
      }),
  );
}
