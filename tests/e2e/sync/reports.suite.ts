import { strFromU8, unzipSync } from 'fflate';
import { readSheet } from 'read-excel-file/node';
import { whileDown } from '../campus/support.js';
import { books, ledgerOf } from '../plugins/books.js';
import { eventually } from '../support/eventually.js';
import { gate, provider } from '../support/provider.js';

const QUERIES = {
  '': 'n4 s0 s1 n1 n2 n3',
  'newestFirst=true': 'n4 n3 n2 n1 s1 s0',
  'from=2026-01-31&to=2026-02-01': 's0 n1 n2',
  'to=2026-01-31&account=north': 'n1',
  'account=north&newestFirst=true&from=2026-02-01': 'n4 n3 n2',
  'search=ACAI joao': 'n3',
  'search=123450001': 'n3',
  'search=li n&newestFirst=true': 'n4 n2 n1',
  'search=nobody': '',
  'tag=late': 'n4 s0',
};

/** The connector is `plugins/ledger.mjs`. */
export function reports(catraca) {
  const { api } = catraca;
  const ids = async (path, limit?) => (await api.all(path, limit)).map(({ id }) => id).join(' ');
  const bytes = async (path) => {
    const headers = { authorization: `Bearer ${api.token}` };
    const reply = await fetch(`${api.urlFor(path)}/api/v1${path}`, { headers });
    return { headers: reply.headers, file: Buffer.from(await reply.arrayBuffer()) };
  };
  const totals = async (path, limit?) =>
    (await api.all(`${path}/months`, limit)).map((it) => `${it.shop} ${it.month} ${it.cents}`);

  test.concurrent(
    'an index gives flagged records first, by date, period, words and tag',
    async () => {
      const { reports } = await ledgerOf(api);
      for (const [query, expected] of Object.entries(QUERIES)) {
        const path = `${reports}/payments?${query}`;
        expect([query, await ids(path), await ids(path, 1)]).toEqual([query, expected, expected]);
      }
      const backwards = await api.get(`${reports}/payments?from=2026-02-01&to=2026-01-01`);
      expect(backwards.body.errors).toMatchObject([{ field: 'to', code: 'period_backwards' }]);
    },
  );

  test.concurrent(
    'a page goes on from its last record, whatever was stored before it since',
    async () => {
      const { name, shops, reports } = await ledgerOf(api);
      const { nextCursor } = await api.read(`${reports}/payments?limit=4`);
      shops.south.push({ ...shops.south[0], id: 'earlier' });
      await api.runJob(name);
      const { items } = await api.read(`${reports}/payments?cursor=${nextCursor}`);
      expect(items.map(({ id }) => id)).toEqual(['n2', 'n3']);
    },
  );

  test.concurrent(
    'totals and rows follow changes and deletions as soon as the job ends',
    async () => {
      const { name, shops, reports } = await ledgerOf(api);
      const south = ['south null 5', 'south 2026-01 10'];
      const before = ['north 2026-01 100', 'north 2026-02 200', 'north 2026-03 700', ...south];
      for (const limit of [1, 2, 100]) expect(await totals(reports, limit)).toEqual(before);

      Object.assign(shops.north[2], { day: '2026-01-02', cents: 1, isDisputed: false });
      shops.north.pop();
      shops.south = [];
      const job = await api.runJob(name);
      expect(await totals(reports)).toEqual(['north 2026-01 101', 'north 2026-03 300', ...south]);
      expect(await ids(`${reports}/payments`)).toBe('s0 n4 s1 n1 n3');
      expect(await ids(`${reports}/payments?job=${job.id}`, 2)).toBe('n4 n1 n3');
    },
  );

  test.concurrent('more records than one step of the index takes are each given once', async () => {
    const all = Array.from({ length: 1100 }, (_, n) => ({
      ...books().south[0],
      id: `p${n}`,
      payer: n % 2 ? 'odd' : 'even',
    }));
    const { reports } = await ledgerOf(api, { all });
    expect(await totals(reports)).toEqual(['all 2026-01 11000']);
    const odd = all.filter(({ payer }) => payer === 'odd').map(({ id }) => id);
    expect((await ids(`${reports}/payments?search=odd`, 300)).split(' ')).toEqual(odd);
  });

  test.concurrent(
    'a page has notices and links, and a file for people has labels and meanings',
    async () => {
      const { reports } = await ledgerOf(api);
      expect((await api.read(`${reports}/payments?limit=1`)).items[0]).toMatchObject({
        notice: 'It is disputed',
        $messages: { notice: { code: 'ledger_disputed' } },
        $links: [{ action: 'chase', input: { shop: 'north' } }],
      });
      expect((await api.read(`${reports}/months?inLanguage=pt`)).notices).toEqual([
        { text: '1 em disputa', link: { report: 'payments' } },
      ]);
      const lines = async (query) =>
        (await api.get(`${reports}/months?format=csv${query}`)).text.trim().split('\r\n');
      expect((await lines('')).slice(0, 2)).toEqual([
        'shop,month,state,cents,notice,$notices',
        'north,2026-01,paid,100,,1 disputed',
      ]);
      expect(await lines('&inLanguage=pt')).toEqual([
        'Loja,Mês,Situação (código),Situação,Centavos,Aviso,Avisos sobre este relatório',
        'north,2026-01,paid,Pago,100,,1 em disputa',
        'north,2026-02,paid,Pago,200,,',
        'north,2026-03,late,Atrasado,700,,',
        'south,,late,Atrasado,5,Sem data,',
        'south,2026-01,paid,Pago,10,,',
      ]);
      const { file } = await bytes(`${reports}/payments?format=xlsx&inLanguage=en`);
      expect((await readSheet(file)).slice(0, 2)).toEqual([
        ['Payment', 'Payer', 'Day', 'Cents', 'State (code)', 'State', 'Notice'],
        ['n4', 'Li', new Date('2026-03-20'), 400, 'late', 'Late', 'It is disputed'],
      ]);
    },
  );

  test.concurrent("streams a connector's files, and no whole one that breaks", async () => {
    const shops = books();
    shops.south[0].payer = 'broken';
    const files = `${(await ledgerOf(api, shops)).reports}/months/files`;
    const { headers, file } = await bytes(`${files}/receipts?account=north&from=2026-03-01`);
    expect(headers.get('content-disposition')).toBe(
      'attachment; filename="Recibos de marco _north_.zip"',
    );
    expect(Object.entries(unzipSync(file)).map(([path, it]) => [path, strFromU8(it)])).toEqual([
      ['n4.txt', 'Li'],
      ['n3.txt', shops.north[0].payer],
    ]);
    expect((await api.get(`${files}/note`)).text).toBe('one two');
    for (const [path, status] of [
      ['receipts', 400],
      ['receipts?account=closed', 400],
      ['other', 404],
    ]) {
      expect([path, (await api.get(`${files}/${path}`)).status]).toEqual([path, status]);
    }
    const ending = api.get(`${files}/receipts?account=south`).then(
      ({ status }) => status,
      () => 'cut',
    );
    expect([500, 'cut']).toContain(await ending);
  });

  test.concurrent("keeps encrypted state out of a report's error", async () => {
    const { name, reports } = await ledgerOf(api, { north: [] });
    await api.ok('POST', `/connections/${name}/actions/chase`, { shop: 'north' });
    expect((await api.get(`${reports}/faulty`)).status).toBe(500);
    await api.get(`${reports}/faulty?format=csv`).catch(() => undefined);
    const log = () =>
      catraca
        .of('sync')
        .map(({ running }) => running.output.stdout)
        .join('');
    await eventually(() => expect(log()).toContain('A report quotes [secret]'));
    expect(log()).not.toContain('pin-of-north');
  });

  test.concurrent.each(['json', 'csv'])(
    'gives no whole %s of a connection that was deleted and made again meanwhile',
    async (format) => {
      const replaced = gate();
      const source = await provider(() => replaced.opened.then(() => 204));
      const fields = { connector: 'ledger', settings: { baseUrl: source.url } };
      const name = await api.connect(fields);
      const ending = api.get(`/connections/${name}/reports/faulty?gate=true&format=${format}`).then(
        ({ status }) => status,
        () => 'cut',
      );
      await eventually(() => expect(source.calls).toHaveLength(1));
      await api.ok('DELETE', `/connections/${name}`);
      await api.connect({ ...fields, name });
      replaced.open();
      expect([404, 'cut']).toContain(await ending);
    },
  );

  test.concurrent(
    'records are browsed from the last change back, by account, kind and words',
    async () => {
      const { name, shops } = await ledgerOf(api, { north: books().north });
      shops.north[1].cents = 101;
      shops.north.pop();
      await api.runJob(name);
      const path = `/connections/${name}/records/latest`;
      const keys = async (query, limit?) =>
        (await api.all(`${path}?${query}`, limit)).map(({ key }) => key).join(' ');
      expect((await api.read(`${path}?limit=2`)).items).toMatchObject([
        { key: 'n2', deletedAt: expect.any(String) },
        { key: 'n1', version: 2, data: { cents: 101 } },
      ]);
      expect(await keys('kind=payment&account=north', 1)).toBe('n2 n1 n4 n3');
      expect(await keys('search=acai 12345')).toBe('n3');
      expect(await keys('search=2026-03', 1)).toBe('n4 n3');
      expect([await keys('kind=refund'), await keys('account=south')]).toEqual(['', '']);
    },
  );

  test("a new version of a connector's index is applied to what is stored", async () => {
    const { reports } = await ledgerOf(api);
    const before = await totals(reports);
    expect(await ids(`${reports}/payments?search=acai`)).toBe('n3');
    await whileDown(catraca, ['sync'], () => {
      for (const { env } of catraca.of('sync')) env.LEDGER_VERSION = '2';
    });
    expect(await ids(`${reports}/payments?search=acai`)).toBe('');
    expect(await ids(`${reports}/payments?search=n3`)).toBe('n3');
    expect(await totals(reports)).toEqual(before);
  });
}
