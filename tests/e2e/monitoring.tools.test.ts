import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { runProgram, scratchFolder } from '@catraca/local-servers';
import {
  alerts,
  panelQueries,
  PROMETHEUS_FOLDER,
  readYaml,
} from './operations/monitoring-files.js';
import { ROOT } from './releases/releases.js';

const names = alerts.map(({ alert }) => alert);
const promtool = (...args) => runProgram('promtool', args, { cwd: PROMETHEUS_FOLDER });

test('the alerts pass their tests, in which each of them fires and each stays quiet', async () => {
  expect(await promtool('test', 'rules', 'alerts.test.yml')).toContain('SUCCESS');
  const cases = readYaml('alerts.test.yml').tests.flatMap((it) => it.alert_rule_test);
  for (const fires of [true, false]) {
    const tested = cases.filter((it) => Boolean(it.exp_alerts) === fires);
    expect(new Set(tested.map(({ alertname }) => alertname))).toEqual(new Set(names));
  }
});

test("the dashboards' queries are PromQL", async () => {
  const folder = await scratchFolder('dashboards');
  const check = async (queries) => {
    const rules = queries.map(({ expr }, n) => ({ record: `query${n}`, expr }));
    await writeFile(
      join(folder, 'rules.yml'),
      JSON.stringify({ groups: [{ name: 'all', rules }] }),
    );
    return promtool('check', 'rules', join(folder, 'rules.yml'));
  };
  try {
    expect(await check(panelQueries)).toContain(`SUCCESS: ${panelQueries.length} rules`);
    await expect(check([{ expr: 'rate(consumer_lag)' }])).rejects.toThrow('expected type range');
  } finally {
    await rm(folder, { recursive: true });
  }
});

test('no alert or panel merges installations', () => {
  const merging = /\b(sum|min|max|avg|count|topk)\b(?! by \(namespace\b)/;
  expect([...alerts, ...panelQueries].filter(({ expr }) => merging.test(expr))).toEqual([]);
});

test('the runbook has an entry for each alert, and for no other', async () => {
  const runbook = await readFile(join(ROOT, 'docs/runbook.md'), 'utf8');
  expect([...runbook.matchAll(/^## (.*)/gm)].map((match) => match[1])).toEqual(names);
});
