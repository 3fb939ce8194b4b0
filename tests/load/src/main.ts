import { parseArgs } from 'node:util';
import { apiAt } from '@catraca/local-servers';
import { installArtillery } from './artillery.js';
import { runScenario, SCENARIOS } from './scenarios.js';
import { startOwnTarget, type Target } from './target.js';

const { values, positionals } = parseArgs({
  options: { url: { type: 'string' }, provider: { type: 'string' } },
  allowPositionals: true,
});
const { url, provider: providerUrl } = values;
const token = process.env.CATRACA_TOKEN ?? '';
const possible = [...SCENARIOS].flatMap(([name, it]) => (url && it.needsOwnServers ? [] : name));
const names = positionals.length > 0 ? positionals : possible;
if (names.some((name) => !possible.includes(name)) || (url && !(URL.canParse(url) && token))) {
  console.error(`Usage: npm run load -- [--url URL [--provider URL]] [${possible.join('] [')}]`);
  console.error(
    "With --url, set CATRACA_TOKEN to an admin's token. Without it, it starts its own servers.",
  );
  process.exit(2);
}

await installArtillery();
const target: Target = url
  ? { api: apiAt(url.replace(/\/$/, ''), token), providerUrl }
  : await startOwnTarget();
const summary: Record<string, object> = {};
try {
  for (const name of names) {
    console.log(`\n${name}`);
    const { isMet, counters, times } = await runScenario(name, target);
    summary[name] = {
      requests: counters['http.requests'],
      ...times,
      verdict: isMet ? 'met' : 'MISSED',
    };
    if (!isMet) process.exitCode = 1;
  }
} finally {
  await target.close?.();
}
console.table(summary);
