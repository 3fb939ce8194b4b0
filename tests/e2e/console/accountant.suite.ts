import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startSieg } from '@catraca/simulators';
import { readSheet } from 'read-excel-file/node';
import { expectedZip, MONTH, pathsIn, sheetOf, unzipped, writeFiles } from '../sieg/fixture.js';
import { expectAccessible } from '../support/accessibility.js';
import { afterTests } from '../support/after-tests.js';
import { press, sees } from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { field, figuresOf, fill, panel, rowsOf } from './pages.js';

const NAME = 'escritorio';
const PORTUGUESE = { locale: 'pt-BR' };
const ROOMY = { callsPerWindow: 5000, pagesPerWindow: 5000, countsPerWindow: 5000 };

async function saved(scope, button) {
  const [file] = await Promise.all([scope.page().waitForEvent('download'), press(scope, button)]);
  return readFile(await file.path());
}

export function accountant(catraca, browser) {
  let sieg;
  afterTests(() => sieg?.close());

  async function connect(folder) {
    const { settings, secrets } = sieg.connection;
    const page = await browser.open('/sync/new', PORTUGUESE);
    await field(page, 'Conector').selectOption('sieg');
    await fill(panel(page, 'Configurações'), {
      Nome: NAME,
      'URL base': settings.baseUrl,
      'Pasta de arquivo': settings.archiveDir,
      'Pasta de importação': settings.importDir,
      'Planilha de empresas': join(folder, 'empresas.csv'),
      'Pasta do arquivo existente': join(folder, 'antigo'),
    });
    await fill(page, { 'Chave de API': secrets.apiKey });
    // SIEG's own limits would make this take minutes.
    for (const name of ['Limite 1', 'Limite 2']) {
      await fill(page.getByRole('group', { name }), { 'No máximo': '1000' });
    }
    await press(page, 'Salvar');
    await page.getByRole('heading', { name: NAME, exact: true }).waitFor();
    await page.close();
  }

  test('an accountant adopts the archive, checks a month, and gets what was missing', async () => {
    const folder = join(catraca.folder, NAME);
    sieg = await startSieg({
      ...ROOMY,
      companies: 2,
      documentsPerCompany: 5,
      month: MONTH,
      folder,
    });
    const { vault, gate } = sieg;
    const [first, second] = vault.companies;
    const august = [...vault.documents.values()];
    const [had, cut] = august;
    const lost = august.at(-1);
    const july = vault.upload(first, 2, '2026-07');
    vault.withheld.add(lost.key);
    writeFiles(folder, {
      'empresas.csv': `${sheetOf(vault.companies)}\r\n123;Errada`,
      ...Object.fromEntries([...july, had].map(({ xml }, n) => [`antigo/nota ${n}.xml`, xml])),
      'antigo/cortada.xml': cut.xml.subarray(0, 300),
    });
    await connect(folder);

    const { token } = await catraca.api.issue('operator', { connections: [NAME] });
    const page = await browser.open(`/sync/connections/${NAME}`, { ...PORTUGUESE, token });
    const [reports, dialog] = [panel(page, 'Relatórios'), page.getByRole('dialog')];
    const backToGrid = () => page.getByRole('link', { name: NAME }).first().click();
    async function runAndFollow() {
      await press(dialog, 'Executar');
      await reports.getByRole('link', { name: 'Tarefa', exact: true }).click();
      await page.getByRole('heading', { name: 'Tarefa', exact: true }).waitFor();
      await page
        .getByText(/^Concluída( com falhas)?$/)
        .first()
        .waitFor();
    }

    await press(reports, 'Adotar o arquivo existente');
    await fill(dialog, { 'Já importado até o mês': '07/2026' });
    await runAndFollow();
    await sees(page, 'O XML está malformado');
    await sees(page, 'Planilha de empresas, linha 4');
    expect(await figuresOf(page)).toMatchObject({
      'Empresas que entraram': '2',
      'XMLs de meses já importados': '2',
      'XMLs dos meses seguintes': '1',
    });
    expect(gate.calls.login).toBe(0);

    writeFiles(folder, { 'empresas.csv': sheetOf(vault.companies) });
    await backToGrid();
    await press(page, 'Iniciar tarefa');
    await fill(dialog, { Meses: '08/2026' });
    await press(dialog, 'Iniciar');
    await sees(page, 'Empresa 2 S_A 2026-08: documentos');
    await sees(page, 'Concluída com falhas');
    await backToGrid();
    await page.getByRole('heading', { name: NAME, exact: true }).waitFor();
    const expectGrid = (state) =>
      eventually(async () =>
        expect(await rowsOf(reports)).toEqual([
          [first.name, first.id, 'Adotado, não conferido', 'Completo'],
          [second.name, second.id, '', state],
        ]),
      );
    await expectGrid('Incompleto');
    await expectAccessible(page);

    const cell = reports.getByTitle(`${second.name} · ${second.id} · ago. de 2026`);
    await cell.click();
    await dialog.getByRole('link', { name: 'Documentos faltantes' }).click();
    await sees(reports, lost.key);
    const amount = lost.amount.toLocaleString('pt-BR');
    expect(await rowsOf(reports)).toEqual([
      expect.arrayContaining([second.name, String(lost.number), amount, lost.issuer, 'Tomador']),
    ]);

    vault.withheld.clear();
    const { report } = gate.calls;
    await page.goBack();
    await cell.click();
    await press(dialog, 'Conferir agora');
    await runAndFollow();
    expect(gate.calls.report).toBe(report + 2);
    await backToGrid();
    await page.getByRole('heading', { name: NAME, exact: true }).waitFor();
    await expectGrid('Completo');

    const [headings, ...rows] = await readSheet(await saved(reports, 'Excel'));
    const sumOf = (heading) => rows.reduce((sum, row) => sum + row[headings.indexOf(heading)], 0);
    const countOf = (type) => [...vault.documents.values()].filter((it) => it.type === type).length;
    expect(['NF-e arquivadas', 'CT-e arquivados', 'Cancelados', 'Faltantes'].map(sumOf)).toEqual([
      countOf('NFe'),
      countOf('CTe'),
      vault.events.length,
      0,
    ]);
    await cell.click();
    expect(unzipped(await saved(dialog, 'Baixar os XMLs'))).toEqual(expectedZip(vault, second));
    expect(pathsIn(sieg.connection.settings.importDir).sort()).toEqual(
      august.map(({ key }) => `${key}.xml`).sort(),
    );
  });
}
