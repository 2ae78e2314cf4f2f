export const svgUrl = (markup: string): string => `data:image/svg+xml,${encodeURIComponent(markup)}`;

/**
 * An SVG image of a box with these styles, so that gradients, borders and shadows are the browser's own. The size and
 * the `margin` around it are in device pixels. The styles must name no file, which WebKit might leave out.
 */
export function boxImageUrl(styles: string, width: number, height: number, scale: number, margin = 0): string {
  const box = document.createElement('div');
  const [wide, tall, around] = [width, height, margin].map((length) => `${length / scale}px`);
  box.style.cssText = `${styles};box-sizing:border-box;width:${wide};height:${tall};float:left;margin:${around};zoom:${scale}`;
  const size = `width="${width + margin * 2 || 1}" height="${height + margin * 2 || 1}"`;
  const markup = new XMLSerializer().serializeToString(box);
  return svgUrl(
    `<svg xmlns="http://www.w3.org/2000/svg" ${size}><foreignObject ${size}>${markup}</foreignObject></svg>`,
  );
}
