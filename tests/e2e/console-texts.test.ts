import { readTable } from '@catraca/tables';
import { inPortuguese } from '../../packages/console/src/i18n/in-portuguese.js';

const shape = { columns: { id: ['matrícula'], name: ['nome'] }, required: ['id'] };

async function complaintAbout(file) {
  try {
    for await (const { fault } of readTable(Buffer.from(file, 'latin1'), shape)) {
      if (fault) return fault;
    }
  } catch (error) {
    return error.message;
  }
}

// The console knows these by their words, so a rewording would turn them back into English.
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
  ['PK\x03\x04broken', /^A planilha está danificada/],
])('what is wrong with the file %j is said in Portuguese', async (file, expected) => {
  expect(inPortuguese(await complaintAbout(file))).toMatch(expected);
});
