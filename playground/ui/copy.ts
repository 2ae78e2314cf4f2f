import { h } from './dom.ts';
import { warn } from './notices.ts';

const CONFIRMED_MS = 2000;
/** By button, as a panel keeps the button and replaces its handler. */
const resets = new WeakMap<Element, number>();

export function copyButton(text: () => string | Promise<string>): HTMLElement {
  const press = async (element: Element): Promise<void> => {
    await copy(await text());
    element.textContent = 'Copied';
    clearTimeout(resets.get(element));
    resets.set(
      element,
      window.setTimeout(() => element.replaceChildren('Copy'), CONFIRMED_MS),
    );
  };
  const onclick = ({ currentTarget }: Event): unknown => press(currentTarget as Element).catch(warn);
  return h('button', { type: 'button', className: 'primary', ariaLive: 'polite', onclick }, 'Copy');
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch (cause) {
    // A page from plain HTTP, or in a frame, has only the older way.
    const fill = (event: ClipboardEvent): void => {
      event.clipboardData?.setData('text/plain', text);
      event.preventDefault();
    };
    addEventListener('copy', fill, true);
    const isCopied = document.execCommand('copy');
    removeEventListener('copy', fill, true);
    if (!isCopied) throw new Error('This browser does not let the page copy.', { cause });
  }
}
