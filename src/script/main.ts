// dist/ripplelab.min.js: a classic script, for pages with no build step.
import { content } from '../content/index.ts';
import * as library from '../index.ts';
import { followAttributes, handleFor } from './auto-start.ts';
import { installPlugin, type JQuery } from './jquery.ts';

const page = window as { ripplelab?: Partial<typeof library>; jQuery?: JQuery };
const served = new WeakSet<JQuery>();

/** jQuery may come before this script or after it. */
function serveJQuery(): void {
  const { jQuery } = page;
  if (!jQuery?.fn || served.has(jQuery)) return;
  served.add(jQuery);
  installPlugin(jQuery);
}

// A theme and a plugin may each add the script.
if (!page.ripplelab?.ripples) {
  page.ripplelab = Object.assign({ content, handleFor }, library);
  serveJQuery();
  document.addEventListener('load', serveJQuery, true);
  if (document.readyState === 'loading') document.addEventListener('DOMContentLoaded', followAttributes);
  else followAttributes();
}
