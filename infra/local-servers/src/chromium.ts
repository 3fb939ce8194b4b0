import which from 'which';

export function chromiumPath(): string {
  return which.sync('chromium');
}
