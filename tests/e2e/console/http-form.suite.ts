import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { provider } from '../support/provider.js';
import { field, fill, HOSTILE, panel } from './pages.js';

const group = (scope, name) => scope.getByRole('group', { name, exact: true });

export function httpForm(catraca, browser) {
  const { api } = catraca;
  async function save(page, name) {
    await press(page, 'Save');
    await page.getByRole('heading', { name, exact: true }).waitFor();
    return api.read(`/connections/${name}`);
  }

  test('a preview shows the paging that was missed, and one list grows into streams', async () => {
    const shop = await provider(({ account, query, body }, response) => {
      if (account === 'lines') return [{ order: JSON.parse(body).order, n: 1, note: HOSTILE }];
      const [id, next] = query.cursor ? ['2', 'null'] : ['9007199254740993', '"b"'];
      response.end(`{"orders":[{"id":${id}}],"meta":{"next":${next},"total":2}}`);
    });
    const page = await browser.open('/sync/new');
    await field(page, 'Connector').selectOption('http');
    await fill(page, { URL: `${shop.url}/orders`, 'Path to the list': 'orders' });
    const auth = field(group(page, 'Authentication'), 'Kind');
    await auth.selectOption('oauth');
    await fill(page, { 'Client ID': 'typed-by-mistake' });
    await auth.selectOption('basic');
    await fill(page, { 'User name': 'ana', Password: ' dummy ' });

    await press(page, 'Preview');
    const preview = panel(page, 'Preview');
    await sees(preview, 'The reply has a next page, going by "meta.next"');
    await sees(preview, '"id": 9007199254740993');
    await sees(preview, 'meta.next (next page) and meta.total (total)');
    expect(shop.calls[0].headers.authorization).toBe(`Basic ${btoa('ana: dummy ')}`);
    await field(group(page, 'Paging'), 'Kind').selectOption('cursor');
    await fill(page, { 'Path to the next page': 'meta.next' });
    await sees(preview, 'The form has changed since');

    await press(page, 'Read several lists');
    await fill(page, { 'Stream name': 'orders' });
    await press(page, 'Add a stream');
    const lines = group(page, 'Stream 2');
    await lines.getByText('More settings').click();
    await fill(lines, {
      'Stream name': 'lines',
      'Parent stream': 'orders',
      URL: `${shop.url}/lines`,
      'Path to an item’s key': '{parent.id}, n',
      Body: '{ order: 1 }',
    });
    await press(page, 'Preview');
    await sees(page, 'Streams › 2 › Body: must be a JSON object');
    await fill(lines, { Body: '{ "order": "no. {parent.id}" }' });
    await press(page, 'Preview');
    await sees(preview, 'Nothing looks wrong');
    await sees(preview, 'Paging: Cursor · Items in the 2 pages read: 1 and 1 · Total: 2');
    await sees(preview, 'Key 9007199254740993:1');
    await sees(preview, HOSTILE);
    await expectAccessible(page);

    await fill(page, { Name: 'streams' });
    expect((await api.get('/connections/streams')).status).toBe(404);
    await field(page, 'Track deletions').uncheck();
    expect(await save(page, 'streams')).toMatchObject({
      trackDeletions: false,
      settings: {
        streams: [
          { name: 'orders', items: 'orders', paging: { kind: 'cursor', next: 'meta.next' } },
          { name: 'lines', key: ['{parent.id}', 'n'], body: { order: 'no. {parent.id}' } },
        ],
      },
    });
    expect(await api.runJob('streams')).toMatchObject({ records: { created: 4 } });
  });

  test('an edit shows every setting in Portuguese, previews with the saved secrets and loses nothing', async () => {
    const shop = await provider(({ account }) => {
      if (account === 'token') return { access_token: 'dummy-access', expires_in: 3600 };
      return { rows: [{ id: 1, shop: 'a' }], total: 7 };
    });
    const orders = {
      name: 'orders',
      url: `${shop.url}/orders`,
      items: 'rows',
      key: ['shop', 'id'],
      paging: { kind: 'link', next: 'onward', appendOnly: true },
      watermark: {
        param: '$filter',
        field: 'at',
        overlap: '10m',
        format: 'dd/MM/yyyy',
        timeZone: 'America/Manaus',
        template: 'at ge {watermark}',
      },
      method: 'POST',
      body: { query: '{ rows }', variables: { open: true, tags: [], after: null } },
      paramsIn: 'query',
      trackDeletions: false,
    };
    const lines = {
      name: 'lines',
      parent: 'orders',
      url: `${shop.url}/{parent.id}`,
      items: 'rows',
      paging: { kind: 'none' },
      onlyChangedParents: true,
    };
    const name = await api.connect({
      ...shop.connection(),
      settings: {
        streams: [orders, lines],
        auth: { kind: 'oauth', tokenUrl: `${shop.url}/token`, scope: 'a', credentialsIn: 'body' },
        headers: { 'X-Version': '2' },
        rateLimitText: 'slow down',
      },
      secrets: { clientId: 'dummy-id', clientSecret: 'dummy-kept' },
      trackDeletions: false,
    });
    const before = await api.read(`/connections/${name}`);
    const options = { viewport: PHONE, locale: 'pt-BR' };
    const page = await browser.open(`/sync/connections/${name}/edit`, options);
    const first = group(page, 'Fluxo 1');
    expect(JSON.parse(await field(first, 'Corpo').inputValue())).toEqual(orders.body);
    expect(await field(first, 'Caminho da chave do item').inputValue()).toBe('shop, id');
    // A field that the catalogue lacks is labelled with its name, and hinted in English.
    const labels = await page.locator('form label, form legend').allTextContents();
    expect(labels.filter((it) => /^[a-z]/.test(it))).toEqual([]);
    expect(await page.locator('form [lang=en]').allTextContents()).toEqual([]);

    await press(page, 'Prévia');
    const preview = panel(page, 'Prévia');
    await sees(preview, 'A lista terminou após 1 de 7 itens, a julgar por "total". Confira a');
    await sees(preview, 'Nenhum item tem "at"');
    expect(shop.calls[0].body).toContain('client_secret=dummy-kept');
    await expectAccessible(page);

    const stranger = await provider(() => []);
    await fill(first, { URL: stranger.url });
    await press(page, 'Prévia');
    await sees(page, 'Segredos: precisam ser informados de novo');
    expect(stranger.calls).toEqual([]);

    await fill(first, { URL: orders.url, Sobreposição: '1h' });
    await press(page, 'Salvar');
    await page.getByRole('heading', { name }).waitFor();
    before.settings.streams[0].watermark.overlap = '1h';
    const { updatedAt, version, ...rest } = before;
    const after = await api.read(`/connections/${name}`);
    expect(after).toEqual({ ...rest, updatedAt: expect.any(String), version: version + 1 });
  });
}
