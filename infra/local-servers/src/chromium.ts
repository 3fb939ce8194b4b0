import which from 'which';

/** Chromium without the browser's own windows, which opens a page for much less. */
export function chromiumPath(): string {
  return which.sync('chromium-headless-shell');
}
