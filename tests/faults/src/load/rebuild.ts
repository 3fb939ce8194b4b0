import type { Service } from '../schedule.js';
import type { Client } from './client.js';

/** The requests of `catraca events rebuild`, which an operator runs after a topic was lost. */
export async function rebuildAnalytics(client: Client): Promise<void> {
  async function runSteps(service: Service, path: string): Promise<void> {
    for (let query: string | null = ''; query !== null;) {
      const step: { nextCursor?: string | null } = await client.create(path + query, {}, service);
      query = step.nextCursor ? `?cursor=${step.nextCursor}` : null;
    }
  }
  await runSteps('analytics', '/analytics/reset');
  await runSteps('analytics', '/events/analytics/generation');
  await runSteps('checkin', '/republish');
  await runSteps('sync', '/jobs/republish');
}
