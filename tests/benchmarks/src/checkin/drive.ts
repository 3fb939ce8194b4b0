import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from 'undici';
import { percentile } from '../report.js';

export const CONNECTIONS = 64;

export interface Request {
  path: string;
  token: string;
  body: object;
  /** The status of the right answer. */
  status: number;
}

export interface Load {
  /** The connections are shared evenly among them. */
  urls: string[];
  count: number;
  request: (index: number) => Request;
  /** Without it, each connection sends its next request as soon as it has a reply. */
  perSecond?: number;
  longestMs?: number;
  onSuccess?: (index: number, reply: string, sentAt: number) => void;
  /** `status` is 0 if no reply came. */
  onFailure?: (status: number, reply: string) => void;
}

export interface Result {
  /** Successes only. */
  perSecond: number;
  succeeded: number;
  failed: number;
  p50: number;
  p99: number;
}

/** `dispatch` rather than `request`, whose streams would take CPU time from the server. */
function post(client: Client, { path, token, body }: Request): Promise<[number, string]> {
  return new Promise((resolve) => {
    let status = 0;
    let text = '';
    const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
    client.dispatch(
      { method: 'POST', path, headers, body: JSON.stringify(body) },
      {
        onRequestStart: () => undefined,
        onResponseStart: (_, code) => (status = code),
        onResponseData: (_, chunk) => (text += chunk.toString()),
        onResponseEnd: () => resolve([status, text]),
        onResponseError: () => resolve([0, '']),
      },
    );
  });
}

export async function drive(load: Load): Promise<Result> {
  const { count, perSecond, longestMs = 600_000 } = load;
  const times: number[] = [];
  let next = 0;
  let failed = 0;
  const started = performance.now();

  async function useConnection(url: string): Promise<void> {
    const client = new Client(url);
    while (next < count && performance.now() - started < longestMs) {
      const index = next++;
      // A paced request is timed from when it was due, so that a stall cannot hide the queue behind it.
      const dueAt = perSecond ? started + (index * 1000) / perSecond : performance.now();
      if (dueAt > performance.now()) await sleep(dueAt - performance.now());
      const request = load.request(index);
      const [status, reply] = await post(client, request);
      if (status === request.status) {
        times.push(performance.now() - dueAt);
        load.onSuccess?.(index, reply, dueAt);
      } else {
        failed += 1;
        load.onFailure?.(status, reply);
      }
    }
    await client.close();
  }

  const each = CONNECTIONS / load.urls.length;
  await Promise.all(load.urls.flatMap((url) => Array<string>(each).fill(url)).map(useConnection));
  return {
    perSecond: (times.length * 1000) / (performance.now() - started),
    succeeded: times.length,
    failed,
    p50: percentile(times, 0.5),
    p99: percentile(times, 0.99),
  };
}
