import { button } from './dom.ts';
import { warn } from './notices.ts';

const CONFIRMED_MS = 2000;

export function copyButton(text: () => string): HTMLElement {
  const press = async (): Promise<void> => {
    await copy(text());
    element.textContent = 'Copied';
    setTimeout(() => element.replaceChildren('Copy'), CONFIRMED_MS);
  };
  const element = button('Copy', () => press().catch(warn), 'primary');
  element.ariaLive = 'polite';
  return element;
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
