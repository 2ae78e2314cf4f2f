import { h } from './dom.ts';
import { Panel } from './panel.ts';

/** The row above a stage. Where it is too long for the screen, it scrolls to what is chosen. */
export class StageChoice extends Panel {
  constructor(render: () => HTMLElement) {
    super(h('div', 'stage-choice'), () => [render()]);
  }

  override draw(): void {
    super.draw();
    const chosen = this.element.querySelector('[aria-pressed="true"], [aria-current]')?.getBoundingClientRect();
    if (!chosen) return;
    // Not `scrollIntoView`, which would move the page too.
    const { left, right } = this.element.getBoundingClientRect();
    this.element.scrollLeft += Math.max(0, chosen.right - right) + Math.min(0, chosen.left - left);
  }
}
