import type { History } from '../history.js';
import { groupBy } from './tools.js';

const NOT_MADE = ['no_permit', 'provider_unreachable'];
const MAY_BE_MADE = ['no_reply', 'provider_timeout'];

export function* gatewaySendsOnce({ gatewayCalls, arrivals }: History): Iterable<string> {
  const byPath = groupBy(arrivals, ({ path }) => path);
  for (const { path, status, reason = '', answeredPath } of gatewayCalls) {
    const [arrival, ...repeats] = byPath.get(path) ?? [];
    if (repeats.length > 0) yield `${path} reached the provider ${repeats.length + 1} times`;
    if (status === null || status === 503 || MAY_BE_MADE.includes(reason)) continue;
    if (NOT_MADE.includes(reason)) {
      if (arrival) yield `${path} got ${reason}, and was made all the same`;
    } else if (status !== arrival?.status || answeredPath !== path) {
      yield `${path} got ${status} (${reason || answeredPath}), which is not the provider's reply to it`;
    }
  }
}
