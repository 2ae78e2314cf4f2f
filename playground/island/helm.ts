import type { Boat } from './boat.ts';

const KEYS: Record<string, [control: 'throttle' | 'rudder', value: number]> = {
  KeyW: ['throttle', 1],
  ArrowUp: ['throttle', 1],
  KeyS: ['throttle', -1],
  ArrowDown: ['throttle', -1],
  KeyA: ['rudder', -1],
  ArrowLeft: ['rudder', -1],
  KeyD: ['rudder', 1],
  ArrowRight: ['rudder', 1],
};

/** Steers the boat by the keys that are held while an element has the focus. */
export function takeHelm(element: HTMLElement, boat: Boat): void {
  const held = new Set<string>();
  const release = (code: string): void => {
    if (held.delete(code)) boat[KEYS[code][0]] = 0;
    for (const other of held) boat[KEYS[other][0]] = KEYS[other][1];
  };
  element.tabIndex = 0;
  element.onkeydown = (event) => {
    if (!(event.code in KEYS) || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    held.add(event.code);
    boat[KEYS[event.code][0]] = KEYS[event.code][1];
  };
  element.onkeyup = ({ code }) => release(code);
  element.onblur = () => held.forEach(release);
}
