import type { History } from '../history.js';
import { SERVICES } from '../schedule.js';
import { groupBy, isSuccess, timeOf } from './tools.js';

/** A revocation holds at once in check-in, and in the other services when its event arrives. */
export function* revocationsHold({ revocations }: History): Iterable<string> {
  for (const { tokenId, askedAt, acknowledgedAt, uses } of revocations) {
    const answered = uses.filter(({ status }) => status !== null && status !== 503);
    for (const use of answered) {
      const { replica, service, status, sentAt, endedAt } = use;
      const what = `token ${tokenId} got ${status} from ${replica} at ${timeOf(endedAt)}`;
      if (!isSuccess(use) && (status !== 401 || endedAt < askedAt)) yield `${what}, for no cause`;
      if (isSuccess(use) && service === 'checkin' && sentAt > acknowledgedAt)
        yield `${what}, after it was revoked`;
    }
    for (const [where, own] of groupBy(answered, (it) => `${it.service} at ${it.replica}`)) {
      if (own.at(-1)?.status !== 401) yield `${where} still takes token ${tokenId}`;
    }
    for (const service of SERVICES) {
      if (!answered.some((it) => it.service === service && it.status === 401))
        yield `${service} never refused token ${tokenId}`;
    }
  }
}
