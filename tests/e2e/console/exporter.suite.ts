import { moveDue, startSiscomex } from '@catraca/simulators';
import { readSheet } from 'read-excel-file/node';
import writeXlsx from 'write-excel-file/node';
import { expectAccessible } from '../support/accessibility.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { field, fill, panel, rowsOf } from './pages.js';

const CONFIRMED = 'AVERBADA_SEM_DIVERGENCIA';
/** What the simulator declares for each item. */
const ITEM_VALUE = 41_250.5;

async function workbookFrom(scope) {
  const [file] = await Promise.all([scope.page().waitForEvent('download'), press(scope, 'Excel')]);
  const [header, ...rows] = await readSheet(await file.path());
  return rows.map((row) => Object.fromEntries(header.map((name, at) => [name, row[at]])));
}

const sum = (numbers) => numbers.reduce((total, it) => total + Number(it), 0);

export function exporter({ api }, browser) {
  let portal;
  afterAll(async () => {
    await portal?.close();
    await api.delete('/connections/exportacoes');
  });

  test('closes a month in Portuguese, from an empty install, and the totals are the portal’s', async () => {
    portal = await startSiscomex({ dues: 12, invoicesPerDue: 2, invoicesWithoutDue: 2 });
    const [, cancelled, demanded, late] = portal.dues;
    const february = Date.UTC(2026, 1, 10, 15);
    moveDue(cancelled, { status: 'CANCELADA_PELO_EXPORTADOR' }, february);
    moveDue(demanded, { status: 'EM_ANALISE_FISCAL', requirements: ['Ativa'] }, february);
    late.status = 'DESEMBARACADA';
    moveDue(late, { status: CONFIRMED }, february);
    portal.dues[4].acts.suspensao = ['NAO_VINCULADO'];
    portal.forbidden.add(portal.invoiceKeys.at(-1));
    const confirmed = portal.dues.filter(({ status }) => status === CONFIRMED);
    const ofJanuary = confirmed.filter((it) => it !== late);

    const page = await browser.open('/sync', { locale: 'pt-BR' });
    await sees(page, 'Nenhuma conexão ainda');
    await page.getByRole('link', { name: 'Nova conexão' }).click();
    await field(page, 'Conector').selectOption('Siscomex: declarações de exportação');
    const { clientId, clientSecret } = portal.connection.secrets;
    await fill(page, { Nome: 'exportacoes', 'URL base': portal.url });
    await fill(page, { 'Client ID': clientId, 'Client secret': clientSecret });
    await press(page, 'Salvar');

    await press(page, 'Iniciar tarefa');
    async function choose(keys) {
      const buffer = await writeXlsx([['Chave de acesso'], ...keys.map((it) => [it])]).toBuffer();
      await page.locator('[type=file]').setInputFiles({ name: 'notas.xlsx', mimeType: '', buffer });
    }
    await choose(portal.invoiceKeys.map(Number));
    await sees(page, 'Nenhuma linha desta planilha pôde ser usada');
    await choose(portal.invoiceKeys);
    await eventually(async () =>
      expect(await field(page, 'Chaves de NF-e').inputValue()).toBe(portal.invoiceKeys.join('\n')),
    );
    await press(page, 'Iniciar');
    await sees(page, 'Concluída com falhas');
    await sees(panel(page, 'O que foi pedido'), 'Ver os 26 itens');
    await sees(panel(page, 'Falhas'), `Nota ${portal.invoiceKeys.at(-1)}`);
    await sees(panel(page, 'Falhas'), /^Sem permissão: HTTP 403 de .* \(acesso negado\)/);

    await page.getByRole('link', { name: 'exportacoes' }).click();
    await sees(panel(page, 'Última tarefa'), 'Chaves de NF-e (26)');
    const reports = panel(page, 'Relatórios');
    const shows = (count, expected) =>
      eventually(async () =>
        expect((await rowsOf(reports)).map((row) => row.slice(0, count).join(' | '))).toEqual(
          expected,
        ),
      );
    await shows(3, [
      '26 | Sem permissão | ',
      ...[10, 9].map((n) => `${n} | Averbada | Ato não vinculado`),
      ...[6, 5].map((n) => `${n} | Em andamento | Exigência ativa`),
      ...[4, 3].map((n) => `${n} | Cancelada | Cancelada`),
      '25 | Sem DU-E | ',
      ...[24, 23].map((n) => `${n} | Averbada | `),
    ]);
    await expectAccessible(page);

    const invoices = await workbookFrom(reports);
    expect(invoices.map((it) => it['Chave da NF-e']).sort()).toEqual(portal.invoiceKeys);
    expect(invoices[0].Problema).toMatch(/^Sem permissão: HTTP 403 de/);
    const exported = invoices.filter(({ Resposta }) => Resposta === 'Averbada');
    expect(sum(exported.map((it) => it.Quantidade))).toBeCloseTo(
      sum(confirmed.flatMap(({ items }) => items.map((it) => it.quantity))),
    );

    await fill(reports, { Buscar: `${demanded.number.slice(0, -1)}-${demanded.number.at(-1)}` });
    await press(reports, 'Aplicar os filtros');
    await shows(1, ['6', '5']);
    await reports.getByRole('link', { name: demanded.number }).first().click();
    await reports.getByRole('link', { name: 'Exigência ativa' }).click();
    await sees(reports, 'Apresentar o romaneio de carga');

    await field(reports, 'Relatório').selectOption('Totais por mês');
    const money = (dues) =>
      (sum(dues.map(({ items }) => items.length)) * ITEM_VALUE).toLocaleString('pt-BR', {
        minimumFractionDigits: 2,
      });
    await shows(4, [
      `fev. de 2026 | Averbada | 1 | ${money([late])}`,
      `jan. de 2026 | Cancelada | 1 | ${money([cancelled])}`,
      `jan. de 2026 | Averbada | ${ofJanuary.length} | ${money(ofJanuary)}`,
      `jan. de 2026 | Em andamento | 1 | ${money([demanded])}`,
    ]);
    await sees(reports, '1 nota ainda está sem resposta');

    await reports.getByRole('link', { name: 'fev. de 2026' }).click();
    await shows(1, [late.number]);
    expect(await workbookFrom(reports)).toMatchObject([
      {
        'Averbada em': new Date('2026-02-10T12:00Z'),
        'Situação (código)': CONFIRMED,
        Situação: 'Averbada sem divergência',
        'Moeda (código)': '220',
        Moeda: 'Dólar americano',
        'País do importador': 'China',
        Valor: 2 * ITEM_VALUE,
      },
    ]);
  });
}
