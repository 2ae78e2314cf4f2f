// Any CSS colour, as the numbers that effects take.
import { createContext } from '../webgl/device.ts';
import { override, split } from './css.ts';

/** Red, green, blue and alpha from 0 to 1, or undefined if it is no colour. Variables are those of `element`. */
function parseColor(color: string, element: Element): number[] | undefined {
  if (!CSS.supports('color', color)) return undefined;
  const probe = override(element, { boxShadow: `0 0 ${color}` });
  const [computed] = split(getComputedStyle(element).boxShadow, ' ');
  probe.cancel();
  // That is all that is left of a shadow whose variable is not defined.
  if (computed === 'none' && color.includes('var(')) return undefined;
  const context = createContext(1, 1, document, { willReadFrequently: true });
  // A canvas ignores what is no colour, as when the element is not in a document.
  context.fillStyle = color;
  context.fillStyle = computed;
  context.fillRect(0, 0, 1, 1);
  return Array.from(context.getImageData(0, 0, 1, 1).data, (byte) => byte / 255);
}

/** `values`, with each CSS colour among these `names` turned into `channels` numbers. Hexadecimal needs no help. */
export function withCssColors<Values>(values: Values, names: string[], channels: number, element: Element): Values {
  let result = values;
  for (const name of names) {
    const value = (values as Record<string, unknown> | undefined)?.[name];
    const color = typeof value === 'string' && !/^#([\da-f]{3}){1,2}$/i.test(value) && parseColor(value, element);
    if (color) result = { ...result, [name]: color.slice(0, channels) };
  }
  return result;
}
