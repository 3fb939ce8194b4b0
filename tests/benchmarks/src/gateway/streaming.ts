import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Catraca } from '@catraca/local-servers';
import { request } from 'undici';
import type { Target } from '../report.js';
import { bytes, connect, type Provider, type Way } from './provider.js';

const MIB = 2 ** 20;
/** Room for buffers that the collector has yet to free. It does not depend on the size of a body. */
const MOST_GROWTH_MIB = 100;
/** The reader stops once for this long, in which a server with no back pressure would take in the rest. */
const STALL_MS = 2000;

type Transfer = (way: Way, count: number) => Promise<number>;

const download: Transfer = async ({ url, headers }, count) => {
  const { body } = await request(`${url}/bytes/${count}`, { headers });
  await sleep(STALL_MS);
  let size = 0;
  for await (const chunk of body) size += (chunk as Buffer).length;
  return size;
};

const upload: Transfer = async ({ url, headers }, count) => {
  const body = Readable.from(bytes(count));
  return Number(
    await (await request(`${url}/upload`, { method: 'POST', headers, body })).body.text(),
  );
};

async function megabytesPerSecond(transfer: Transfer, way: Way, count: number): Promise<number> {
  const startedAt = performance.now() + (transfer === download ? STALL_MS : 0);
  const size = await transfer(way, count);
  if (size !== count) throw new Error(`${size} of ${count} bytes arrived.`);
  return Math.round(count / 1000 / (performance.now() - startedAt));
}

/** Sends `count` bytes each way, and watches the server's resident memory meanwhile. */
export async function measureStreaming(
  catraca: Catraca,
  provider: Provider,
  count: number,
): Promise<Target[]> {
  const way = await connect(catraca, catraca, provider, {});
  const before = await catraca.residentBytes();
  const targets = [];
  for (const [name, transfer] of Object.entries({ download, upload })) {
    const direct = await megabytesPerSecond(transfer, { ...way, url: provider.url }, count);
    const through = megabytesPerSecond(transfer, way, count);
    const ended = through.then(() => true);
    let peak = before;
    do peak = Math.max(peak, await catraca.residentBytes());
    while (!(await Promise.race([ended, sleep(100, false)])));
    console.table({ [`${name}, MB a second`]: { direct, 'through the gateway': await through } });
    const measured = (peak - before) / MIB;
    targets.push({
      name: `${name} of ${count / 1e6} MB: MiB of memory gained`,
      measured,
      atMost: MOST_GROWTH_MIB,
    });
  }
  return targets;
}
