import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readTable } from '@catraca/tables';
import { translate } from '../../packages/api-client/src/translate.js';
import { check } from '../../packages/connectors/http/src/check.js';
import { endOrUnread } from '../../packages/connectors/http/src/list-end.js';

const PACKAGES = join(__dirname, '../../packages');
const AREAS = join(PACKAGES, 'console/src/i18n/server');
const catalogues = [
  ...readdirSync(AREAS).map((name) => join(AREAS, name)),
  join(PACKAGES, 'connectors/http/src/pt-BR.json'),
].map((file) => JSON.parse(readFileSync(file, 'utf8')));
const language = { locale: 'pt-BR', catalogue: Object.assign({}, ...catalogues), labelOf: String };
const inPortuguese = (said) => translate(said.text, said, language);

const shape = { columns: { id: ['matrícula'], name: ['nome'] }, required: ['id'] };

async function complaintAbout(file) {
  try {
    for await (const { problem } of readTable(Buffer.from(file, 'latin1'), shape)) {
      if (problem) return problem;
    }
  } catch (error) {
    return error.said;
  }
}

test.each([
  ['', /^O arquivo está vazio/],
  ['1,Ana', /^O arquivo não tem cabeçalho.*"id" ou "matrícula"/],
  ['\nnome\nAna', /^Falta uma coluna no cabeçalho, na linha 2: "id"/],
  ['id,ID\n1,2', /duas colunas para "id"/],
  ['id\n1\n"2\n3', /^A linha tem aspas sem par/],
  ['id,nome,x\n1,Ana,"a\n22,Bia"', /engolem mais 1, onde parecem estar 22\./],
  ['id\nJo\xc3\xa3o\nJos\xe9\n', /^A linha \d ficaria com os acentos trocados/],
  ['id;nome\n1;Ana;Li', /que contêm ";"\.$/],
  ['\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0', /^O arquivo não é texto em uma codificação/],
  ['PK\x03\x04broken', /^O arquivo XLSX ou ZIP está danificado/],
])('what is wrong with the file %j is said in Portuguese', async (file, expected) => {
  expect(inPortuguese(await complaintAbout(file))).toMatch(expected);
});

test.each([
  [
    undefined,
    { kind: 'next', where: 'the Link header', header: 'Link', value: true },
    'A resposta tem uma próxima página, a julgar pelo cabeçalho Link, que não foi lida. Defina a paginação, ou o tipo "Só uma resposta" se ela basta',
  ],
  [
    { kind: 'link' },
    { kind: 'total', where: 'count', value: 9 },
    'A lista terminou após 2 de 9 itens, a julgar por "count". Confira a paginação',
  ],
  [
    { kind: 'cursor', next: '-1.id' },
    { kind: 'total', where: 'count', value: 2 },
    'O último item não tem cursor em "-1.id". Confira a paginação',
  ],
])('why a list with the paging %j was left unread is said in Portuguese', (paging, field, text) => {
  const page = { count: 2, body: {}, pagingFields: [field] };
  const { cause } = endOrUnread({ paging }, { number: 1, itemsBefore: 0 }, page);
  expect(inPortuguese(cause)).toBe(text);
});

test('what is wrong with streams and their secrets is said in Portuguese', () => {
  const streams = [
    { name: 'a', url: '/{parent.id}/{shop}', method: 'GET', body: {} },
    { name: 'b', url: '/', parent: 'z', watermark: {}, paramsIn: 'body' },
    { name: 'c', url: '/{parent.id}', parent: 'b' },
  ];
  const settings = { streams, items: '', key: 'id', auth: { kind: 'basic' } };
  const complaints = Object.values(check({ settings, secrets: { clientId: 'x' } })).filter(Boolean);
  expect(complaints).toHaveLength(9);
  expect(complaints.filter((it) => inPortuguese(it) === it.text)).toEqual([]);
});
