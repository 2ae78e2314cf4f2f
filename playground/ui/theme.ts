import { keep, recall } from '../work/storage.ts';
import { iconButton } from './dom.ts';

const KEY = 'ripplelab.theme';

/** The system's theme holds until the button is pressed. */
export function themeButton(): HTMLElement {
  const { dataset } = document.documentElement;
  dataset.theme = recall(KEY) ?? '';
  return iconButton('theme', 'Switch between light and dark', () => {
    const isDark = dataset.theme ? dataset.theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
    dataset.theme = isDark ? 'light' : 'dark';
    keep(KEY, dataset.theme);
  });
}
