import { once } from 'node:events';
import { createServer } from 'node:http';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { field, fill, HOSTILE, panel, rowsOf } from './pages.js';

const [FIRM, PERSON, NEWCOMER] = ['11222333000181', '52998224725', '06990590000123'];

/** That of a server which has just stopped. */
async function closedAddress() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return `http://127.0.0.1:${port}`;
}

export function accounts(catraca, browser) {
  const { api } = catraca;
  test('a spreadsheet removes no company unasked, and companies come and go one at a time', async () => {
    const name = await api.connect({
      connector: 'sieg',
      settings: { baseUrl: await closedAddress(), archiveDir: `${catraca.folder}/accounts` },
      secrets: { apiKey: 'dummy-of-accounts' },
      accounts: [
        { id: FIRM, name: 'Algodoeira São José' },
        { id: PERSON, name: HOSTILE },
      ],
      schedule: { cron: '0 6 29 2 *' },
      limits: [],
      retry: { attempts: 1 },
    });
    const ids = async () => (await api.all(`/connections/${name}/accounts`)).map(({ id }) => id);
    const page = await browser.open(`/sync/connections/${name}/edit`, { locale: 'pt-BR' });
    async function choose(...rows) {
      const buffer = Buffer.from(['CNPJ;Nome', ...rows].join('\n'));
      await page.locator('[type=file]').setInputFiles({ name: 'a.csv', mimeType: '', buffer });
    }
    async function save() {
      await press(page, 'Salvar');
      await page.getByRole('heading', { name }).waitFor();
      return ids();
    }
    await choose('123;Errada');
    await sees(page, 'Nenhuma linha desta planilha pôde ser usada');
    expect(await save()).toEqual([FIRM, PERSON]);

    await page.getByRole('link', { name: 'Editar' }).click();
    await choose(`${NEWCOMER};Nova`, `${FIRM};Algodoeira São José`, '123;Errada');
    await sees(page, `Nova (${NEWCOMER})`);
    await sees(page, `${HOSTILE} (${PERSON})`);
    await expectAccessible(page);
    expect(await save()).toEqual([NEWCOMER, FIRM, PERSON]);

    await page.getByRole('link', { name: 'Editar' }).click();
    await choose(`${NEWCOMER};Nova`, `${FIRM};Algodoeira São José`);
    await field(page, 'Remover as que não estão nesta lista').check();
    await sees(page, 'Sai 1');
    expect(await save()).toEqual([NEWCOMER, FIRM]);

    await page.getByRole('tab', { name: 'Empresas' }).click();
    const [companies, dialog] = [panel(page, 'Empresas'), page.getByRole('dialog')];
    await press(companies, 'Adicionar uma');
    await fill(dialog, { 'CNPJ ou CPF': '529.982.247-26', Nome: 'Sítio' });
    await press(dialog, 'Adicionar');
    await sees(dialog, 'O servidor recusou');
    await fill(dialog, { 'CNPJ ou CPF': '529.982.247-25' });
    await press(dialog, 'Adicionar');
    await sees(companies, `Sítio (${PERSON}) está na lista`);
    await expectAccessible(page);
    await companies.getByRole('searchbox').fill('sao jose');
    await eventually(async () => expect(await rowsOf(companies)).toHaveLength(1));
    await press(companies, 'Remover');
    await press(dialog, 'Remover');
    await sees(companies, 'Nenhuma corresponde à busca');
    expect(await ids()).toEqual([NEWCOMER, PERSON]);

    await api.runJob(name, { months: ['2026-03'] });
    await page.getByRole('tab', { name: 'Tarefas' }).click();
    await sees(panel(page, 'Agendamentos'), /06:00.*fevereiro/);
    await sees(panel(page, 'Tarefas'), ': mar. de 2026');
    await panel(page, 'Tarefas').getByRole('link').click();
    await sees(panel(page, 'Falhas'), 'o servidor recusou a conexão');
    await sees(panel(page, 'Falhas'), 'Sítio · ');
  });
}
