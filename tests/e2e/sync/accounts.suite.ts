import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { entriesOf } from '../privacy/support.js';
import { eventually } from '../support/eventually.js';
import { accounts, oneItem, provider } from '../support/provider.js';

const [FIRM, PERSON, NEWCOMER] = ['11222333000181', '52998224725', '06990590000123'];

export function accountsAndProgress(catraca) {
  const { api } = catraca;
  const pathOf = (name) => `/connections/${name}/accounts`;
  const idsOf = async (name, query = '', limit?) =>
    (await api.all(pathOf(name) + query, limit)).map(({ id }) => id);

  test.concurrent('thousands of accounts are listed in pages, searched and compared', async () => {
    const shop = await provider(oneItem);
    const given = [...accounts(2500), { id: 'ç/1.2', name: 'Padaria São João' }];
    const name = await api.connect(shop.connection({ accounts: given }));
    expect(await idsOf(name, '', 700)).toEqual(given.map(({ id }) => id).sort());
    expect(await idsOf(name, '?search=JOAO padaria')).toEqual(['ç/1.2']);
    expect(await idsOf(name, '?search=a249', 3)).toHaveLength(11);

    const list = { accounts: [...accounts(2), { id: 'new' }] };
    expect(await api.ok('POST', `${pathOf(name)}/compare`, list)).toMatchObject({
      added: { count: 1, first: [{ id: 'new' }] },
      removed: { count: 2499 },
      kept: 2,
    });
    const edit = await api.patch(`/connections/${name}`, 1, { ...list, keepOtherAccounts: true });
    expect(edit.body.accountCount).toBe(2502);
  });

  test.concurrent('accounts come and go one at a time, and the trail names no CPF', async () => {
    const shop = await provider(oneItem);
    const name = await api.connect(shop.connection());
    const remove = (id) => api.delete(`${pathOf(name)}?id=${encodeURIComponent(id)}`);
    expect((await remove('default')).body.reason).toBe('only_default_account');
    await api.ok('POST', pathOf(name), { id: 'a/b', name: 'Loja' });
    await api.ok('POST', pathOf(name), { id: PERSON, name: 'Sítio' });
    expect(await api.ok('POST', pathOf(name), { id: 'a/b' })).toMatchObject({
      name: 'Loja',
      origin: 'given',
    });
    await api.runJob(name);
    expect([(await remove('a/b')).status, (await remove('a/b')).status]).toEqual([204, 404]);
    await api.runJob(name);
    expect(shop.calls.map(({ account }) => account).sort()).toEqual([PERSON, PERSON, 'a/b']);
    expect(await api.lines(`/connections/${name}/records`)).toHaveLength(2);

    await eventually(async () => {
      const entries = (await entriesOf(api, {})).filter(
        ({ action, subject }) => subject.id === name && action.startsWith('account.'),
      );
      expect(entries.map(({ action, after }) => [action, after])).toEqual([
        ['account.added', { account: 'a/b', name: 'Loja' }],
        ['account.added', { account: '***982247**' }],
        ['account.added', { account: 'a/b', name: 'Loja' }],
        ['account.removed', { account: 'a/b', name: 'Loja' }],
      ]);
    });
  });

  test.concurrent('a company that comes again with other punctuation is still one', async () => {
    const [shop, written] = [await provider(oneItem), '11.222.333/0001-81'];
    const name = await api.connect({
      connector: 'sieg',
      settings: { baseUrl: shop.url, archiveDir: join(catraca.folder, 'punctuation') },
      secrets: { apiKey: 'dummy-of-punctuation' },
      accounts: [{ id: written }],
    });
    const list = { accounts: [{ id: FIRM }, { id: PERSON }] };
    const compared = await api.ok('POST', `${pathOf(name)}/compare`, list);
    expect(compared).toMatchObject({ added: { count: 1 }, removed: { count: 0 }, kept: 1 });
    await api.patch(`/connections/${name}`, 1, { ...list, keepOtherAccounts: true });
    await api.ok('POST', pathOf(name), { id: FIRM, name: 'Algodoeira' });
    expect(await idsOf(name)).toEqual([written, PERSON]);
  });

  test.concurrent('the command says who came and went, and a bad row removes nobody', async () => {
    const shop = await provider(oneItem);
    const name = await api.connect(shop.connection({ accounts: [{ id: FIRM }, { id: PERSON }] }));
    const file = { name, ...shop.connection(), accounts: { from: `${name}.csv` } };
    await writeFile(join(catraca.folder, `${name}.json`), JSON.stringify(file));
    async function apply(...rows) {
      await writeFile(join(catraca.folder, `${name}.csv`), ['CNPJ', ...rows].join('\n'));
      return catraca.cli('sync', ['connection', 'apply', `${name}.json`, '--skip-bad-rows']);
    }
    expect(await apply('123')).toMatchObject({ code: 1 });
    expect((await apply(NEWCOMER, PERSON, '1,12223E+13')).stdout).toContain(`added 1: ${NEWCOMER}`);
    expect(await idsOf(name)).toEqual([NEWCOMER, FIRM, PERSON]);
    expect((await apply(NEWCOMER, PERSON)).stdout).toContain(`removed 1: ${FIRM}`);
    expect(await idsOf(name)).toEqual([NEWCOMER, PERSON]);
    await eventually(async () => {
      const edits = (await entriesOf(api, {}))
        .filter(({ subject }) => subject.id === name)
        .slice(1);
      expect(edits.map(({ after }) => [after.accountsAdded, after.accountsRemoved])).toEqual([
        [[NEWCOMER], undefined],
        [undefined, [FIRM]],
      ]);
    });
  });

  test.concurrent('a job has no percentage until it knows how much there is to do', async () => {
    const hourly = [{ kind: 'rolling', limit: 20, window: '1h' }];
    async function progressOf(total, fields) {
      const shop = await provider(({ query: { page } }) => ({
        items: Number(page) <= 100 ? [{ id: page }] : [],
        total,
      }));
      const settings = { items: 'items', paging: { kind: 'page', total: total && 'total' } };
      const name = await api.connect(shop.connection({ settings, limits: hourly, ...fields }));
      const job = await api.startJob(name, { full: true });
      const parked = { waiting: { reason: 'quota' }, progress: { current: 20 } };
      const { progress, asked } = await api.jobReaches(job, parked);
      expect(asked).toEqual([{ field: 'full', values: ['true'], count: 1 }]);
      expect(await api.read(`/jobs/${job}/input`)).toEqual({ full: true });
      await api.delete(`/jobs/${job}`);
      return progress;
    }
    const unknown = { isTotalKnown: false, percentage: 0 };
    expect(await progressOf(undefined, {})).toMatchObject({ total: 21, ...unknown });
    // Some of the 20 calls read a page again.
    const aFifth = { isTotalKnown: true, percentage: expect.closeTo(20, -1) };
    expect(await progressOf(100, {})).toMatchObject(aFifth);
    // One account's total says nothing of another's.
    expect(await progressOf(100, { accounts: accounts(2) })).toMatchObject(unknown);
  });
}
