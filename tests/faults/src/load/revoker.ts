import { now, pause } from '../clock.js';
import type { Revocation } from '../history.js';
import type { Service } from '../schedule.js';
import type { Client } from './client.js';

/** Something that an operator may read in each service. */
const PATHS: Record<Service, string> = {
  checkin: '/campus',
  sync: '/jobs?limit=1',
  analytics: '/analytics/sync?limit=1',
};
const BETWEEN_TOKENS_MS = 4000;
const RETRY_MS = 500;

/** One service of one replica. */
export interface Place {
  replica: string;
  service: Service;
}
type Use = (place: Place) => Promise<number | null>;

/** Issues a token, uses it everywhere and revokes it, again and again. */
export class Revoker {
  readonly revocations: Revocation[] = [];

  constructor(
    private readonly client: Client,
    private readonly places: Place[],
  ) {}

  async run(stopping: AbortSignal): Promise<void> {
    const { client } = this;
    const revoked: Use[] = [];
    for (; !stopping.aborted; await pause(BETWEEN_TOKENS_MS, stopping)) {
      const grant = { name: 'faults', role: 'operator' };
      const issued = await client.call<{ id: string; token: string }>('checkin', '/tokens', grant);
      if (issued) revoked.push(await this.useAndRevoke(issued.id, issued.token));
    }
    await Promise.all(
      this.places.map(async (place) => {
        for (const use of revoked) {
          while ((await use(place)) !== 401 && !client.hasGivenUp) await pause(RETRY_MS);
        }
      }),
    );
  }

  private async useAndRevoke(tokenId: string, token: string): Promise<Use> {
    const { client, places } = this;
    const uses: Revocation['uses'] = [];
    const use: Use = async ({ replica, service }) => {
      const request = { service, method: 'GET', path: PATHS[service], token } as const;
      const { body: _, ...attempt } = await client.sendOnce(request, replica);
      uses.push({ ...attempt, service });
      return attempt.status;
    };
    await Promise.all(places.map(use));
    const askedAt = now();
    await client.call('checkin', `/tokens/${tokenId}`, undefined, 'DELETE');
    this.revocations.push({ tokenId, askedAt, acknowledgedAt: now(), uses });
    await Promise.all(places.filter(({ service }) => service === 'checkin').map(use));
    return use;
  }
}
