import { iconButton } from './dom.ts';

const KEY = 'ripplelab.theme';

/** The system's theme holds until the button is pressed. */
export function themeButton(): HTMLElement {
  const { dataset } = document.documentElement;
  dataset.theme = localStorage.getItem(KEY) ?? '';
  return iconButton('theme', 'Switch between light and dark', () => {
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = isDark ? 'light' : 'dark';
    localStorage.setItem(KEY, dataset.theme);
  });
}
