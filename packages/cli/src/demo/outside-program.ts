import { pause } from '@catraca/platform/basics';
import type { Client } from '../client.js';

const CONNECTION = 'bookshop-orders';
const EVERY_MS = 3000;

/** A shop's own system, which reads orders through the gateway while a job uses the same quota. */
export async function runOutsideProgram(client: Client, stopping: AbortSignal): Promise<void> {
  const { token } = await client.post('/tokens', {
    body: { role: 'gateway', name: 'Bookshop ERP', connections: [CONNECTION], sharePercent: 50 },
  });
  const url = `${client.url}/api/v1/connections/${CONNECTION}/proxy/accounts/shop-1/orders`;
  const authorization = `Bearer ${token}`;
  console.log(
    `Call a provider through the gateway:\n  curl ${url} -H 'Authorization: ${authorization}'`,
  );
  while (!stopping.aborted) {
    await (await fetch(url, { headers: { authorization } })).arrayBuffer();
    await pause(EVERY_MS, stopping);
  }
}
