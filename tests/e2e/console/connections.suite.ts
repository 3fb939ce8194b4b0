import { startSiscomex } from '@catraca/simulators';
import { expectAccessible } from '../support/accessibility.js';
import { PHONE, press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { provider } from '../support/provider.js';
import { httpForm } from './http-form.suite.js';
import { field, fill, panel } from './pages.js';

/** Nothing listens here, and no job is started against it. */
const NOWHERE = 'https://127.0.0.1:1';
const CLIENT = { 'Client ID': 'dummy-id', 'Client secret': 'dummy-secret' };

/** The paths of a schema's fields that have no label. */
function unlabelled(schema, path) {
  const fields = Object.entries(schema.properties ?? {}).filter(([, it]) => !('const' in it));
  return [
    ...fields.filter(([, it]) => !it['x-label']).map(([name]) => `${path}.${name}`),
    ...fields.flatMap(([name, it]) => unlabelled(it, `${path}.${name}`)),
    ...[schema.items ?? [], schema.oneOf ?? []].flat().flatMap((it) => unlabelled(it, path)),
  ];
}

export function connections(catraca, browser) {
  const { api } = catraca;
  async function save(page, name) {
    await press(page, 'Save');
    await page.getByRole('heading', { name, exact: true }).waitFor();
    return api.read(`/connections/${name}`);
  }
  async function choose(page, connector) {
    await page.goto('/#/sync/new');
    await field(page, 'Connector').selectOption(connector);
    await fill(panel(page, 'Settings'), { Name: connector });
  }

  test('the first connection is made by the form, which explains a refusal, and its job runs', async () => {
    const shop = await provider(({ account, query }) => ({
      orders: [{ id: `${account}-${query.cursor ?? 1}` }],
      next: query.cursor ? null : '2',
    }));
    const page = await browser.open('/sync');
    await sees(page, 'No connections yet');
    await page.getByRole('link', { name: 'New connection' }).click();
    await field(page, 'Connector').selectOption('http');
    await fill(page, {
      Name: 'shop',
      URL: `${shop.url}/{account}`,
      'Path to the list': 'orders',
      Token: 'dummy-token',
      'Account list': 'north; North shop\n\nsouth\n',
    });
    await field(page.getByRole('group', { name: 'Paging' }), 'Kind').selectOption('cursor');
    await fill(page, { 'Path to the next page': 'next' });
    await page.getByText('More settings').click();
    await fill(page, { Headers: 'X-Origin: https://campus.example' });
    const limit = page.getByRole('group', { name: 'Limit 1' });
    await fill(limit, { 'At most': '50', Window: 'a while' });
    await press(page.getByRole('group', { name: 'Limit 2' }), 'Remove');
    await press(page, 'Add a schedule');
    await fill(page, { 'When (cron)': '0 6 29 2 *' });

    await press(page, 'Save');
    await sees(page, 'Limits › 1 › Window: Expected a duration');
    await field(limit, 'Window').and(page.locator(':focus')).waitFor();
    await expectAccessible(page);
    await fill(limit, { Window: '2s' });
    expect(await save(page, 'shop')).toMatchObject({
      accountCount: 2,
      limits: [{ kind: 'rolling', limit: 50, window: '2s' }],
      schedule: [{ cron: '0 6 29 2 *' }],
    });

    await press(page, 'Start a job');
    await field(page, 'Read everything again').check();
    await press(page, 'Start');
    await sees(page, '4 of 4 steps');
    expect(shop.calls[0].headers).toMatchObject({
      authorization: 'Bearer dummy-token',
      'x-origin': 'https://campus.example',
    });
  });

  test('the form makes a connection for each of the other five connectors', async () => {
    const page = await browser.open('/sync');
    await choose(page, 'oneroster');
    await fill(page, { 'Base URL': NOWHERE, Token: 'dummy' });
    await field(page, 'Version').selectOption('1.1');
    expect((await save(page, 'oneroster')).settings).toMatchObject({
      version: '1.1',
      pageSize: 500,
    });

    await choose(page, 'siscomex');
    await fill(page, { 'Base URL': NOWHERE, 'Answers checked again in a run': '40' });
    const portal = await startSiscomex({ auth: 'certificate', dues: 1, invoicesWithoutDue: 0 });
    const { certificate, passphrase } = portal.connection.secrets;
    const pfx = { name: 'a1.pfx', mimeType: '', buffer: Buffer.from(certificate, 'base64') };
    await portal.close();
    await panel(page, 'Secrets').locator('[type=file]').first().setInputFiles(pfx);
    await fill(page, { Passphrase: passphrase });
    await eventually(async () =>
      expect(await field(page, 'Certificate').inputValue()).toBe(certificate),
    );
    await field(page, 'Requirements').check();
    const siscomex = { refreshLimit: 40, sideCalls: ['requirements'] };
    expect((await save(page, 'siscomex')).settings).toMatchObject(siscomex);

    await choose(page, 'sieg');
    await fill(page, {
      'Base URL': NOWHERE,
      'Archive folder': `${catraca.folder}/sieg`,
      'API key': 'dummy',
    });
    const buffer = Buffer.from('Inscrição;Nome\n11.222.333/0001-81;Algodoeira\n123;Errada\n');
    await page
      .locator('[type=file]')
      .setInputFiles({ name: 'a.csv', mimeType: 'text/csv', buffer });
    await page.getByLabel('Inscrição').selectOption('CNPJ or CPF');
    await sees(page, 'Row 3: ');
    expect(await field(page, 'List of companies').inputValue()).toBe('11222333000181; Algodoeira');
    expect((await save(page, 'sieg')).accountCount).toBe(1);

    await choose(page, 'ifood');
    await fill(page, { 'Base URL': NOWHERE, ...CLIENT });
    expect((await save(page, 'ifood')).schedule).toHaveLength(5);

    await choose(page, 'bedrock');
    await fill(page, {
      Region: 'us-east-1',
      Model: 'dummy',
      Endpoint: NOWHERE,
      'API key': 'dummy',
    });
    expect((await save(page, 'bedrock')).limits).toHaveLength(3);
  });

  test('the built-in connectors label every field, report, column and action', async () => {
    const { items } = await api.read('/connectors');
    const builtIn = items.filter(({ name }) => !['orchard', 'ledger'].includes(name));
    const missing = builtIn.flatMap(
      ({ name, label, settings, secrets, input, reports, actions }) => {
        const named = [
          { name, label },
          ...reports,
          ...reports.flatMap((it) => it.columns),
          ...actions,
        ];
        const schemas = [
          settings,
          secrets,
          input,
          ...reports.map((it) => it.filters),
          ...actions.map((it) => it.input),
        ];
        return [
          ...named.filter((it) => !it.label).map((it) => `${name} ${it.name}`),
          ...schemas.flatMap((it) => unlabelled(it, name)),
        ];
      },
    );
    expect(builtIn).toHaveLength(7);
    expect(missing).toEqual([]);
  });

  test('an edit keeps the secrets, explains a conflict and loses no typing', async () => {
    const shop = await provider(() => []);
    const name = await api.connect(shop.connection({ secrets: { token: 'dummy-kept' } }));
    const page = await browser.open(`/sync/connections/${name}/edit`, { viewport: PHONE });
    await fill(page, { 'Path to an item’s key': 'code' });
    await api.patch(`/connections/${name}`, 1, { margin: 0.5 });
    await press(page, 'Save');
    await sees(page, 'Someone else changed this connection');
    await press(page, 'Save anyway');
    await page.getByRole('heading', { name }).waitFor();
    expect(await api.read(`/connections/${name}`)).toMatchObject({
      settings: { key: 'code' },
      margin: 0.5,
    });
    await api.runJob(name);
    expect(shop.calls[0].headers.authorization).toBe('Bearer dummy-kept');
    await expectAccessible(page);

    await press(page, 'Delete');
    await press(page.getByRole('dialog'), 'Delete');
    await page.getByRole('heading', { name: 'Sync' }).waitFor();
    expect((await api.get(`/connections/${name}`)).status).toBe(404);
  });

  describe('of the http connector', () => httpForm(catraca, browser));
}
