import { startIfood } from '@catraca/simulators';
import { readSheet } from 'read-excel-file/node';
import { expectAccessible } from '../support/accessibility.js';
import { request } from '../support/api.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { field, fill, panel, rowsOf } from './pages.js';

const NAME = 'restaurantes';
const FIGURES = {
  ...{ Bruto: 'gross', Comissão: 'commission', Taxas: 'fees', Líquido: 'net' },
  ...{ Pago: 'paid', 'A receber': 'toBePaid', Antecipado: 'anticipated' },
};

const reais = (cents) => (cents / 100).toLocaleString('pt-BR', { minimumFractionDigits: 2 });
const daysAfter = (date, days) =>
  new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

export function analyst({ api }, browser) {
  let ifood;
  beforeAll(async () => {
    ifood = await startIfood({
      ...{ authorization: 'distributed', shops: 3, days: 30, salesPerWeek: 7, hasOddities: true },
      ...{ windowMs: 1000, dataCalls: 1000 },
    });
  });
  afterAll(() => ifood.close());

  test("links the shops, totals a month and reconciles its weeks, by iFood's own books", async () => {
    const { shops, connection } = ifood;
    const [bonus, lacking, short] = shops;
    // Yesterday may have ended while the job ran.
    const month = { from: ifood.range.from, to: daysAfter(ifood.range.to, -1) };
    bonus.settlements[1].status = 'PENDING';

    const page = await browser.open('/sync/new', { locale: 'pt-BR' });
    await field(page, 'Conector').selectOption('ifood');
    await fill(panel(page, 'Configurações'), { Nome: NAME, 'URL base': ifood.url });
    await field(page, 'Tipo de aplicativo').selectOption({ label: 'Distribuído' });
    const { clientId, clientSecret } = connection.secrets;
    await fill(page, { 'Client ID': clientId, 'Client secret': clientSecret });
    await press(page, 'Salvar');
    const reports = panel(page, 'Relatórios');
    const dialog = page.getByRole('dialog');
    await sees(reports, 'Nenhuma loja foi vinculada ainda.');
    // No run may start by the clock, and none may wait out iFood's minute.
    await api.patch(`/connections/${NAME}`, 1, { schedule: [], limits: connection.limits });

    /** Waits for the report, or what is typed next would go into the filters of the one before. */
    async function choose(label) {
      const choice = field(reports, 'Relatório');
      const name = await choice
        .getByRole('option', { name: label, exact: true })
        .getAttribute('value');
      await choice.selectOption(name);
      await eventually(async () => expect(await choice.inputValue()).toBe(name));
    }
    async function table() {
      const headings = await reports.locator('thead th').allTextContents();
      const named = (row) => Object.fromEntries(row.map((cell, at) => [headings[at], cell]));
      return (await rowsOf(reports)).map(named);
    }
    const shows = (rows) => eventually(async () => expect(await table()).toMatchObject(rows));
    async function link(button, owned) {
      await reports.getByRole('button', { name: button }).first().click();
      await press(dialog, 'Executar');
      await sees(reports, 'aguarda o código que o iFood mostra');
      const portal = await reports.getByRole('link', { name: /portal/ }).textContent();
      const { body } = await request(`${portal}&shops=${owned.map(({ id }) => id)}`, {});
      await press(reports, 'Informar o código do lojista');
      await fill(dialog, { 'Código que o iFood mostrou ao lojista': body.authorizationCode });
      await press(dialog, 'Executar');
      await sees(reports, 'Vincular as lojas do lojista: feito');
    }
    async function read(button) {
      await press(reports, button);
      await press(dialog, 'Executar');
      await dialog.waitFor({ state: 'hidden' });
      const jobs = await api.all(`/jobs?connection=${NAME}`);
      await Promise.all(jobs.map(({ id }) => api.jobEnds(id)));
      await press(reports, 'Aplicar os filtros');
    }
    async function filter() {
      await fill(reports, { De: month.from, Até: month.to });
      await field(reports, 'Uma linha por').selectOption({ label: 'Período inteiro' });
      await press(reports, 'Aplicar os filtros');
    }

    await link('Gerar código de vínculo', shops);
    ifood.authority.revoke(short.id);

    await filter();
    await sees(reports, '3 lojas não foram lidas por inteiro');
    await read('Ler o que falta');
    await shows(['Completa', 'Completa', 'Incompleta'].map((Leitura) => ({ Leitura })));
    await sees(reports, `1 loja não foi lida por inteiro: ${short.name}.`);

    await choose('Cobertura das lojas');
    await sees(reports, 'A loja precisa de novo vínculo: o iFood nega');
    await link('Vincular de novo', [short]);
    await choose('Totais por loja');
    await filter();
    await sees(reports, '1 loja não foi lida');
    await read('Ler o que falta');

    const books = shops.map((shop) => ifood.totalsOf(shop, month));
    const figures = (write) =>
      Object.fromEntries(Object.entries(FIGURES).map(([heading, name]) => [heading, write(name)]));
    expect(Object.values(books[0])).not.toContain(0);
    await shows(
      shops.map(({ name }, n) => ({
        ...{ Loja: name, Leitura: 'Completa' },
        ...figures((it) => reais(books[n][it])),
      })),
    );
    await sees(reports, 'LOYALTY_BONUS (R$ 2,50)');
    await expectAccessible(page);
    const [file] = await Promise.all([page.waitForEvent('download'), press(reports, 'Excel')]);
    const [headings, ...rows] = await readSheet(await file.path());
    expect(
      rows.map((row) => Object.fromEntries(headings.map((it, at) => [it, row[at]]))),
    ).toMatchObject(
      books.map((own) => ({ De: new Date(month.from), ...figures((it) => own[it] / 100) })),
    );
    // The period stays as it was chosen.
    await choose('Totais da rede');
    await shows([figures((it) => reais(books.reduce((sum, own) => sum + own[it], 0)))]);

    await choose('Conciliação semanal');
    // From the day before the month, so that a week is unread whatever day the month begins on.
    await fill(reports, { De: daysAfter(month.from, -1), Até: daysAfter(month.from, 16) });
    await field(reports, 'Resultado').selectOption({ label: 'Leitura incompleta' });
    await press(reports, 'Aplicar os filtros');
    await eventually(async () => expect((await table())[0].Resultado).toBe('Leitura incompleta'));
    await read('Ler o que falta');
    await shows([]);
    await sees(reports, 'não tem nenhuma linha');
    await field(reports, 'Resultado').selectOption('');
    await press(reports, 'Aplicar os filtros');
    await sees(reports.locator('tbody'), 'Repasse diverge');
    const weeks = await table();
    expect(weeks.slice(0, 2)).toMatchObject([
      { Loja: short.name, Resultado: 'Repasse diverge', Diferença: '-12,34' },
      { Loja: lacking.name, Resultado: 'Confere', 'Vendas sem evento': '1' },
    ]);
    expect(weeks.filter((it) => it.Resultado === 'Repasse diverge')).toHaveLength(1);
    await reports.getByRole('link', { name: '1', exact: true }).click();
    const lone = lacking.sales.find((sale) => !lacking.events.some((it) => it.id === sale.id));
    await shows([{ 'Id do pedido': lone.id, Situação: 'Concluído', Líquido: reais(lone.cents) }]);

    await choose('Eventos financeiros');
    await fill(reports, { Buscar: 'loyalty', 'Loja (nome ou id)': '', De: '', Até: '' });
    await press(reports, 'Aplicar os filtros');
    await shows([{ Lançamento: 'LOYALTY_BONUS', Valor: '2,50', Origem: 'Venda concluída' }]);
  }, 240_000);
}
