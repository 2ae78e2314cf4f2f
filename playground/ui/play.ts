/** A visitor who has asked for less motion gets a still picture and a Play button. */
export function startsPlaying(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function showPlaying(button: HTMLElement, isPlaying: boolean): HTMLElement {
  const label = isPlaying ? 'Pause' : 'Play';
  return Object.assign(button, { className: `icon ${label.toLowerCase()}`, ariaLabel: label, title: label });
}
