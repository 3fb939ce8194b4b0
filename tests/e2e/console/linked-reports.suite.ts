import { books, ledgerOf } from '../plugins/books.js';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { downloaded, field, fill, HOSTILE, panel, rowsOf } from './pages.js';

/** The connector is `plugins/ledger.mjs`. */
export function linkedReports({ api }, browser) {
  test("a grid's cell leads to a file, an action and another report", async () => {
    const { name } = await ledgerOf(api);
    const page = await browser.open(`/sync/connections/${name}`, { locale: 'pt-BR' });
    const reports = panel(page, 'Relatórios');
    await sees(reports, 'Está em disputa');
    await field(reports, 'Relatório').selectOption({ label: 'Meses' });
    await sees(reports, '1 em disputa');
    expect(await rowsOf(reports)).toEqual([
      ['north', '', 'Pago', 'Pago', 'Atrasado'],
      ['south', 'Atrasado', 'Pago', '', ''],
    ]);
    expect((await downloaded(reports, 'CSV')).text).toContain('Loja,Mês,Situação (código)');
    await expectAccessible(page);

    const march = reports.getByTitle('north · mar. de 2026');
    const dialog = page.getByRole('dialog');
    await march.click();
    await sees(dialog, '700');
    expect(await downloaded(dialog, 'Recibos')).toEqual({
      name: 'Recibos de marco _north_.zip',
      text: expect.stringContaining('n4.txt'),
    });
    await press(dialog, 'Cobrar a loja');
    expect(await field(dialog, 'shop').inputValue()).toBe('north');
    await press(dialog, 'Executar');
    await sees(reports, 'Cobrar a loja: feito');

    await march.click();
    await dialog.getByRole('link', { name: 'Pagamentos' }).click();
    const payments = async () => (await rowsOf(reports)).map(([id]) => id);
    await eventually(async () => expect(await payments()).toEqual(['n4', 'n3']));
    expect(await field(reports, 'De').inputValue()).toBe('2026-03-01');
    await expectAccessible(page);
    await fill(reports, { Buscar: 'açai' });
    await press(reports, 'Aplicar os filtros');
    await eventually(async () => expect(await payments()).toEqual(['n3']));
    await reports.getByRole('link', { name: 'n3' }).click();
    await eventually(async () => expect(await field(reports, 'Buscar').inputValue()).toBe('n3'));
    await page.goBack();
    await page.goBack();
    await sees(reports, '1 em disputa');
  });

  test('records are searched, and one is opened whole', async () => {
    const { name, shops } = await ledgerOf(api, { north: books().north });
    shops.north[1].payer = HOSTILE;
    await api.runJob(name);
    const page = await browser.open(`/sync/connections/${name}`);
    await page.getByRole('link', { name: 'Browse the records' }).click();
    await sees(page, 'Changed (version 2)');
    expect((await rowsOf(page)).map(([key]) => key)).toEqual(['n1', 'n2', 'n4', 'n3']);
    await expectAccessible(page);
    await fill(page, { Search: 'onerror' });
    await press(page, 'Apply the filters');
    await eventually(async () => expect(await rowsOf(page)).toHaveLength(1));
    await press(page, 'n1');
    await sees(page.getByRole('dialog'), `"payer": "${HOSTILE}"`);
    await page.keyboard.press('Escape');
    await fill(page, { Account: 'south' });
    await press(page, 'Apply the filters');
    await sees(page, 'No record matches');
  });
}
