import { spawn, type ChildProcess } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { until, type Catraca } from '@catraca/local-servers';
import { request } from 'undici';
import type { Target } from '../report.js';
import { connect, type Provider, type Way } from './provider.js';

const LIMIT = 50;
const CALLERS_IN_NODE = 18;
/** Far more than a caller makes, so that none outlives a benchmark that is killed. */
const MOST_CALLS_EACH = 5000;

const PYTHON = `
import sys, urllib.request
opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
for _ in range(${MOST_CALLS_EACH}):
    opener.open(urllib.request.Request(sys.argv[1], headers={"Authorization": sys.argv[2]})).read()`;

function startPrograms({ url, headers: { authorization } }: Way): ChildProcess[] {
  const calls = `${url}/live-curl?n=[1-${MOST_CALLS_EACH}]`;
  const curl = ['-q', '-s', '--noproxy', '*', '-H', `Authorization: ${authorization}`, calls];
  return [
    spawn('curl', curl, { stdio: 'ignore' }),
    spawn('python3', ['-c', PYTHON, `${url}/live-python`, authorization], { stdio: 'ignore' }),
  ];
}

function mostInASecond(times: number[]): number {
  let [first, most] = [0, 0];
  for (const [index, at] of times.entries()) {
    while ((times[first] ?? at) <= at - 1000) first += 1;
    most = Math.max(most, index - first + 1);
  }
  return most;
}

/** `used` and `job` are percentages of the quota. */
type Phase = Record<'used' | 'job' | 'callers', number>;

/**
 * Calls come in bursts, so a count between two moments would be off by up to a whole window. With all
 * of the quota in use, each call is followed by the 50th after it in exactly a second.
 */
function phaseOf(arrivals: Provider['arrivals'], from: number, to: number): Phase {
  const calls = arrivals
    .map((call, n) => ({ ...call, turnMs: (arrivals[n + LIMIT]?.at ?? Infinity) - call.at }))
    .filter(({ at }) => at >= from && at < to);
  const used = (100_000 * calls.length) / calls.reduce((sum, { turnMs }) => sum + turnMs, 0);
  const live = calls.filter(({ account }) => account.startsWith('live-'));
  return {
    used: Math.floor(used),
    job: Math.floor(used * (1 - live.length / calls.length)),
    callers: new Set(live.map(({ account }) => account)).size,
  };
}

/** A job and 20 callers on two replicas, one of which is killed half way. */
export async function measureCrowd(
  { checkin, survivor, victim }: Record<'checkin' | 'survivor' | 'victim', Catraca>,
  provider: Provider,
  seconds: number,
): Promise<Target[]> {
  const accounts = Array.from({ length: LIMIT * seconds }, (_, n) => ({ id: `task-${n}` }));
  const limits = [{ kind: 'rolling', limit: LIMIT, window: '1s' }];
  const way = await connect(checkin, survivor, provider, { accounts, limits });
  provider.arrivals.length = 0;
  await survivor.call('POST', '/jobs', { connection: way.name });
  await until('the job', () => Promise.resolve(provider.arrivals.length > 0), {
    longestMs: 60_000,
  });

  const programs = startPrograms(way);
  const startedAt = performance.now();
  const endsAt = startedAt + seconds * 1000;
  const callers = Array.from({ length: CALLERS_IN_NODE }, async (_, n) => {
    // Half of them use the replica that dies, and then move to the other, as an ingress would move them.
    let url = n % 2 ? way.url : way.url.replace(survivor.url, victim.url);
    while (performance.now() < endsAt) {
      await request(`${url}/live-${n}`, { headers: way.headers })
        .then(({ body }) => body.text())
        .catch(() => (url = way.url));
    }
  });
  await sleep(seconds * 500);
  if (victim.pid) process.kill(victim.pid, 'SIGKILL');
  const killedAt = performance.now();
  await Promise.all(callers);
  for (const program of programs) program.kill();

  // The job goes on, so that the last calls have successors too.
  await sleep(2000);
  const between = (from: number, to: number): Phase => phaseOf(provider.arrivals, from, to);
  const [before, after] = [between(startedAt, killedAt), between(killedAt, endsAt)];
  console.table({ '% of the quota, before the kill': before, '% of the quota, after it': after });
  return [
    {
      name: 'most calls that the provider counted in a second',
      measured: mostInASecond(provider.arrivals.map(({ at }) => at)),
      atMost: LIMIT,
    },
    { name: '% of the quota used before the kill', measured: before.used, atLeast: 90 },
    { name: '% of the quota used after the kill', measured: after.used, atLeast: 90 },
    {
      name: '% of the quota that the job had, at the least',
      measured: Math.min(before.job, after.job),
      atLeast: 10,
    },
    {
      name: 'callers served after the kill',
      measured: after.callers,
      atLeast: CALLERS_IN_NODE + programs.length,
    },
  ];
}
