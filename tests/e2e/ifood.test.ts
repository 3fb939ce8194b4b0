import { finance } from './ifood/finance.suite.js';
import { fleet } from './ifood/fleet.suite.js';
import { links, storedGrants } from './ifood/links.suite.js';
import { reports } from './ifood/reports.suite.js';
import { upkeep } from './ifood/upkeep.suite.js';
import { useCatraca } from './support/deployment.js';

const catraca = useCatraca({ sync: 3 }, { CATRACA_LEASE_SECONDS: '5' });

describe('reading finances', () => finance(catraca));
describe('reports', () => reports(catraca));
describe('schedules and discovery', () => upkeep(catraca));
describe('linking shops', () => links(catraca));
describe('stored grants', () => storedGrants(catraca));
describe('a thousand shops', () => fleet(catraca));

test('no log holds a secret, a token, or a bank or tax id', () => {
  const log = JSON.stringify(catraca.processes.map((it) => it.log));
  expect(log).toContain('must be linked again');
  expect(log).not.toMatch(/dummy-(ifood-secret|access|refresh|verifier|account|cnpj)/);
});
