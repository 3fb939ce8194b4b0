import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startBedrock } from '@catraca/simulators';
import { readSheet } from 'read-excel-file/node';
import { tokensCharged } from './bedrock/support.js';
import { sample } from './documents/support.js';
import { addUser, PASSWORD } from './people/support.js';
import { expectAccessible } from './support/accessibility.js';
import { PHONE, press, sees, useBrowser } from './support/browser.js';
import { useCatraca } from './support/deployment.js';
import { eventually } from './support/eventually.js';
import { downloaded, fill, HOSTILE, panel, rowsOf } from './console/pages.js';

const PROJECT = 'Silva x Souza 12/2026';
const ANALYSIS = 'Liste as datas, os valores e os prazos';
const LEASE = [
  'Cláusula primeira. O aluguel é de R$ 3.200,00.',
  `O contrato termina em 02/01/2027. Observação: ${HOSTILE}`,
  'A desocupação se dará no prazo de 30 dias. Foi assinado em 15/12/2025.',
].join('\n\n');

const file = (name, content) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });

const catraca = useCatraca();
const { api } = catraca;
const browser = useBrowser(catraca);

let bedrock;
beforeAll(async () => {
  const roomy = { latencyMs: 0, callsPerSecond: 100, tokensPerWindow: 5_000_000 };
  bedrock = await startBedrock({ ...roomy, systemPrompts: false, thinkingTokens: 5000 });
});
afterAll(() => bedrock.close());

async function signIn() {
  const connection = await api.connect(bedrock.connection);
  const { username } = await addUser(api, 'operator', { connections: [connection] });
  const page = await browser.open('/', { token: null, locale: 'pt-BR' });
  await fill(page, { Usuário: username, Senha: PASSWORD });
  await press(page, 'Entrar');
  return page;
}

test('from an empty install, a lawyer uploads a case, asks, and reads, prints and saves its report, in Portuguese', async () => {
  const page = await signIn();
  await sees(page, 'Nenhum projeto ainda');
  await press(page, 'Novo projeto');
  await fill(page, { Nome: PROJECT });
  await press(page, 'Criar');
  await sees(page, 'Adicione um documento primeiro.');

  // The analysis is asked for while the last file has yet to leave the browser.
  let letGo;
  const held = new Promise((resolve) => (letGo = resolve));
  await page.route('**/documents/peti*', (route) => held.then(() => route.continue()));
  const add = (...files) => page.locator('[type=file]').first().setInputFiles(files);
  const ask = async (request, button) => {
    await page.getByLabel('O que você quer saber?').fill(request);
    await press(page, button);
  };
  await add(
    file('contrato.txt', LEASE),
    file('carimbo.pdf', sample('stamp.pdf')),
    file('petição.txt', 'A audiência será em Curitiba, em 09/03/2026.'),
  );
  await sees(page, '1 documento está chegando');
  await ask(ANALYSIS, 'Analisar todos os documentos');
  const reports = panel(page, 'Relatórios');
  await sees(reports, 'Aguardando os documentos que estão sendo enviados');
  expect(bedrock.runtime.calls).toEqual([]);
  letGo();
  await sees(page, '3 documentos adicionados');
  await sees(reports, /^Concluída$/);
  const charged = tokensCharged(bedrock.runtime);
  await sees(panel(page, 'O que não foi lido'), 'pouco ou nenhum texto (página 1)');

  const folder = join(catraca.folder, 'Aditivo');
  await mkdir(join(folder, 'anexos'), { recursive: true });
  await writeFile(join(folder, 'contrato.txt'), 'O aluguel passou a ser de R$ 9.999,00.');
  await writeFile(join(folder, 'anexos', 'contrato.txt'), 'Uma cópia.');
  await page.locator('[webkitdirectory]').setInputFiles(folder);
  await sees(page, 'O projeto já tem um documento com este nome');
  await press(page, 'Manter os dois');
  await sees(panel(page, 'Documentos'), 'contrato (2).txt');
  await sees(panel(page, 'Documentos'), 'anexos/contrato.txt');

  const questions = panel(page, 'Perguntas e respostas');
  bedrock.runtime.onCall = () => ({ stopReason: 'content_filtered' });
  await ask('Onde será a audiência?', 'Perguntar');
  await sees(questions, 'O Bedrock reteve a resposta, por causa do seu filtro de conteúdo');
  bedrock.runtime.onCall = undefined;
  await press(questions, 'Tentar de novo');
  await press(questions, 'petição.txt, linha 1');
  const passage = page.getByRole('dialog');
  expect(await passage.locator('mark').textContent()).toContain('será em Curitiba');
  await press(passage, 'Fechar');
  await expectAccessible(page);

  await reports.getByRole('link', { name: ANALYSIS }).click();
  await sees(page, 'Documentos analisados por inteiro: 2 de 3.');
  expect(await page.getByRole('heading', { level: 2 }).allTextContents()).toEqual([
    ...['O que não foi lido', 'Resumo executivo', 'Temas', 'Cobertura', 'Achados'],
    'Consumo, em tokens',
  ]);
  const section = (name) =>
    page.locator('section').filter({ has: page.getByRole('heading', { name, exact: true }) });
  const dates = section('Datas').first();
  const IN_ORDER = ['15/12/2025', '09/03/2026', '02/01/2027'];
  expect((await rowsOf(dates)).map(([, date]) => date)).toEqual(IN_ORDER);
  const [spent] = await rowsOf(section('Consumo, em tokens'));
  expect(spent.slice(0, 2)).toEqual(Object.values(charged).map((it) => it.toLocaleString('pt-BR')));

  await press(dates, 'contrato.txt, linha 3');
  expect(await passage.locator('mark').textContent()).toBe('O contrato termina em 02/01/2027.');
  expect(await passage.locator('blockquote').textContent()).toBe(LEASE);
  await press(passage, 'Fechar');

  const main = page.locator('main');
  expect((await downloaded(main, 'Relatório (.md)')).text).toContain('## Resumo executivo');
  const saving = page.waitForEvent('download');
  await press(page, 'Relatório (.xlsx)');
  const rows = await readSheet(await readFile(await (await saving).path()));
  expect(rows.filter(([name]) => name === 'Datas').map((row) => row[3])).toEqual(IN_ORDER);
  expect(rows.find(([name]) => name === 'Valores').slice(3, 6)).toEqual([
    'R$ 3.200,00',
    3200,
    'BRL',
  ]);

  await page.setViewportSize(PHONE);
  await expectAccessible(page);
  // Narrower than a sheet of A4.
  await page.setViewportSize({ width: 640, height: 900 });
  await page.emulateMedia({ media: 'print' });
  await eventually(async () => expect(await page.getByText('Imprimir').isVisible()).toBe(false));
  expect(await dates.getByRole('columnheader', { name: 'Fonte' }).isVisible()).toBe(true);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(640);
}, 300_000);
