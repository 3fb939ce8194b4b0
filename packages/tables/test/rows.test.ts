import iconv from 'iconv-lite';

import { loadTextDecoder } from '../src/index.js';
import { read, ROOMS, STUDENTS } from './support.js';

const lines = (...all) => all.join('\n');
const THREE = ['1|Ana', '2|Bia', '3|Caio'];

describe('a stray quote', () => {
  test.each([
    ['that never closes', '1,Ana,"tarde\n2,Bia,\n3,Caio,'],
    ['on the last line', '1,Ana,\n2,Bia,\n3,Caio,"x'],
    ['that another closes', '1,Ana,"tarde\r\n2,Bia,5"\r\n3,Caio,\r\n'],
    ['that a quoted cell closes', '1,Ana,"tarde\n2,"Bia",x\n3,Caio,"a, b"'],
    ['used as a ditto mark', '1,Ana,"\n2,Bia,"\n3,Caio,"'],
    ['before more text', '1,Ana,"a" b\n2,Bia,\n3,Caio,'],
  ])('%s loses no row', async (_, rows) => {
    expect(await read(`matricula,nome,obs\n${rows}`)).toMatchObject({ kept: THREE, faults: [] });
  });

  test('far from the end of the file loses no row', async () => {
    const rows = Array.from({ length: 8000 }, (_, n) => `${n + 2},Bia,`);
    const { kept } = await read(lines('matricula,nome,obs', '1,Ana,"', ...rows, '9000,Caio,5"'));
    expect(kept).toHaveLength(8002);
  });

  test('in a cell that is read rejects only its row', async () => {
    expect(
      await read(lines('matricula,nome', '1,Ana', '9,"Davi', '2,Bia', '3,Caio')),
    ).toMatchObject({
      kept: THREE,
      faults: [expect.stringMatching(/^3 .*stray quote/)],
    });
  });

  test('names the rows that it may have taken in, when that is not certain', async () => {
    const { rows } = await read(lines('matricula,nome,obs', '1,Ana,"x', '2,Bia', '3,Caio,5"'));
    expect(rows).toMatchObject([
      { isMisaligned: true, problem: { text: expect.stringMatching(/of 2, 3/) } },
    ]);
  });

  test('is not seen in a note of several lines, nor in a nickname', async () => {
    const file = lines(
      'obs,matricula,nome,endereço',
      '"chega\ntarde",1,Ana,"Rua A, 12\nCentro, Cuiabá, MT, Brasil"',
      ',2,Beatriz "Bia",',
      ',3,"Cacá" Dias,',
    );
    expect((await read(file)).kept).toEqual(['1|Ana', '2|Beatriz "Bia"', '3|"Cacá" Dias']);
  });
});

test.each([
  'Total;3',
  'TOTAL GERAL:;3',
  'Total de alunos;3',
  'Subtotal turma A;3',
  ';Total: 3',
  '3;Total de alunos',
  '3 alunos;',
  '(3 rows);',
  'Quantidade de alunos;3',
  'Nº de alunos;3',
  'Página 1 de 2;SIGAA',
  'Emitido em 01/02/2026 10:00;Maria Souza',
  'Relatório gerado por maria;Secretaria',
  'Responsável:;Maria Souza',
  'Data: 01/02/2026;Secretaria',
  'Coordenadora;Maria Souza',
  'Turma 2;Manhã',
  'Fonte: sistema; acadêmico; 2026',
  '* trancados não constam;',
  '------;------',
  'N/A;N/A',
  'Masculino;2',
  'Totalizador;3',
  '3;alunos matriculados',
  '3;Total da turma A',
  '3;Ativos:',
  '14:35;Secretaria',
  '2026/1;Turma B',
  '1º semestre;Turno da noite',
  'www.campus.example;Secretaria',
])('the row "%s" is skipped, and named', async (footer) => {
  const file = lines('matricula;nome', '1;Ana', footer, '2;Bia', '3;Caio', footer);
  const { kept, faults, skippedRows } = await read(file);
  expect([kept, faults, skippedRows.map(({ row }) => row)]).toEqual([THREE, [], [3, 6]]);
});

test.each(['Universidade Federal;Campus Sul', '\nvisto;Maria Souza', 'SIGAA;Suporte', '#;Sul'])(
  'the footer %j, in unknown words, is rejected',
  async (footer) => {
    const { kept, faults } = await read(lines('matricula;nome', '1;Ana', footer));
    expect([kept, faults]).toEqual([['1|Ana'], [expect.stringContaining('may be a footer')]]);
  },
);

test.each(['visto;Maria Souza', '2026.1;Noturno', '2/2026;Sul', 'diretoria;Diretoria Geral'])(
  'the row %j is rejected at the end of a list, and kept in its middle',
  async (row) => {
    const last = await read(
      lines('matricula;nome', '1;Ana', row, 'conferido;João Lima', 'Total;1'),
    );
    const doubt = expect.stringContaining('may be a footer');
    expect([last.kept, last.faults]).toEqual([['1|Ana'], [doubt, doubt]]);
    const { kept } = await read(lines('matricula;nome', '1;Ana', row, '2;Bia'));
    expect(kept).toEqual(['1|Ana', row.replace(';', '|'), '2|Bia']);
  },
);

test.each([
  ['a user name made from the name', ['1|Ana', 'jsilva|João Silva']],
  ['more user names than a footer has rows', ['1|Ana', ...[...'bcdef'].map((it) => `${it}x|Bia`)]],
  ['a number that is written like those above it', ['2025-8|Ana', '2026-1|Bia']],
  ["a visitor's code", ['1|Ana', 'V-001|Vera']],
])('a list may end with %s', async (_, rows) => {
  expect(await read(lines('matricula|nome', ...rows))).toMatchObject({ kept: rows, faults: [] });
});

test('a key of several words under user names is a footer, unless it is a code or its row has a status', async () => {
  const users = await read(lines('matricula;nome', 'ana.lima;Ana', 'Universidade Federal;Sul'));
  expect(users.faults).toEqual([expect.stringMatching(/^3 .*footer/)]);
  const rows = ['1|Ana|', 'ADM 2026002|Bia|', 'VISITANTE|Caio|sim', 'Visitante 2|Davi|sim'];
  const shape = { ...STUDENTS, checked: ['active'] };
  const { kept, faults } = await read(lines('matricula|nome|ativo', ...rows, 'Visto|Eva|'), shape);
  expect([kept, faults]).toEqual([rows, [expect.stringMatching(/^6 .*footer/)]]);
});

test.each(['Totalizador', 'Somatório', 'TOT.', 'Vagas totais', 'Qtd salas', 'Lugares', 'Bloco A:'])(
  'the sum called %s is no room',
  async (label) => {
    const file = lines('sala;capacidade', '101;30', 'Totem;2', `${label};32`);
    expect(await read(file, ROOMS)).toMatchObject({ kept: ['101|30', 'Totem|2'], faults: [] });
  },
);

test('the apostrophe that keeps zeros is not part of a code', async () => {
  const { kept } = await read("matricula;nome;cartão\n'007;'t Hart;'0042");
  expect(kept).toEqual(["007|'t Hart|0042"]);
});

test('rooms and people with names like those of footers are kept', async () => {
  const rooms = [
    '101|30',
    'Secretaria|5',
    'Media Lab|20',
    'Lab: Química|25',
    'Obs 1|8',
    'SET-01|9',
  ];
  const file = lines('sala|capacidade', ...rooms, 'Total|97', 'Média|16');
  expect(await read(file, ROOMS)).toMatchObject({ kept: rooms, faults: [] });
  const typed = ['101|30|Sala', '2 Sala de estudo|8|Room'];
  expect((await read(lines('sala|capacidade|bloco', ...typed), ROOMS)).kept).toEqual(typed);
  const people = [
    '1|Aluno',
    '2|Soma Patel',
    'ana.total|Ana Total',
    'page|Jimmy Page',
    'fonte.m|Null',
    'x1|Na',
  ];
  expect((await read(lines('matricula|nome', ...people))).kept).toEqual(people);
});

test.each(['-', '—', 'N/A', 'n/d', 'NA', 'NULL', 's/n', 'Sem cartão', 'não possui', 'xxx', '?'])(
  'the placeholder %s is no identifier',
  async (it) => {
    const { kept } = await read(lines('matricula;nome;cartão', `1;Ana;${it}`, `${it};Bia;0000`));
    expect(kept).toEqual(['1|Ana|', '|Bia|']);
  },
);

test.each([
  '01/mar',
  '1-Mar',
  'mar/26',
  'Dec-26',
  '01/03/2026',
  '01.03.2026',
  '03/01/26',
  '2026-03-01 00:00:00',
])('the code that a CSV file gives as %s is rejected', async (code) => {
  const { faults } = await read(`sala;capacidade\n${code};30\n1-3;30\n2/10;30`, ROOMS);
  expect(faults).toEqual([expect.stringMatching(/^2 code: was turned into a date/)]);
});

test('a code that a program wrote as a decimal number is its digits', async () => {
  expect((await read('matricula,nome\n2026001.0,Ana\n1.0,Bia')).rows).toMatchObject([
    { cells: { id: '2026001' }, bare: { id: '2026001.0' } },
    { cells: { id: '1.0' } },
  ]);
});

test('a table pasted under another is read by its own header', async () => {
  const file = lines('Alunos', 'matricula,nome', '1,Ana', '', 'Nome,Cartão,Matrícula', 'Bia,77,2');
  expect(await read(file)).toMatchObject({
    kept: ['1|Ana', '2|Bia|77'],
    skippedRows: [{ row: 1, text: 'Alunos' }],
  });
});

describe('columns', () => {
  const file = 'Cód.;Nome;Apelido;\n1;Ana Lima;Aninha;77';

  test('that are not understood are named in the refusal', async () => {
    const headings = ['Cód.', 'Nome', 'Apelido', '(D)'];
    await expect(read(file)).rejects.toMatchObject({ reason: 'missing_columns', headings });
  });

  test('can be assigned and ignored by hand', async () => {
    const assigned = { cod: 'id', Nome: null, Apelido: 'name', '(D)': 'card' };
    expect(await read(file, STUDENTS, assigned)).toMatchObject({
      kept: ['1|Aninha|77'],
      columns: { used: ['Cód.', 'Apelido', '(D)'], ignored: ['Nome'] },
    });
  });

  test.each([
    [{ cod: 'id', Crachá: 'card' }, 'no column "Crachá"'],
    [{ cod: 'id', Apelido: 'id' }, 'two columns for "id"'],
  ])('assigned as %j are refused', async (assigned, message) => {
    await expect(read(file, STUDENTS, assigned)).rejects.toThrow(message);
  });
});

test('a file with too many rows is refused', async () => {
  const file = 'matricula,nome\n1,Ana\n2,Bia\nTotal,2';
  await expect(read(file, { ...STUDENTS, mostRows: 1 })).rejects.toThrow('more than 1 rows');
  expect((await read(file, { ...STUDENTS, mostRows: 2 })).kept).toHaveLength(2);
});

describe('text', () => {
  const text = 'BM;Conceição, “IRMÃ” JOSÉ – 1ª\n';
  const old = (line) => iconv.encode(line, 'win1252');

  test.each([
    ['utf8', false],
    ['utf8', true],
    ['utf16le', true],
    ['utf16be', true],
  ])('in %s, with a byte-order mark: %s, is read', async (encoding, addBOM) => {
    const decode = await loadTextDecoder();
    expect(decode(iconv.encode(text, encoding, { addBOM }))).toBe(text);
  });

  test.each([
    ['a UTF-8 line among old ones', [old('João\nJosé\n'.repeat(50)), Buffer.from('ANTÔNIO\n')]],
    ['a UTF-8 "à" among old ones', [old('João\nJosé\n'.repeat(50)), Buffer.from('à noite\n')]],
    ['an old line among UTF-8 ones', [Buffer.from('João\n'.repeat(50)), old('José\n')]],
    ['an old line after a byte-order mark', [Buffer.from('\ufeffAna\n'), old('José\n')]],
    ['UTF-16 after UTF-8', [Buffer.from('Ana\n'), Buffer.from('Bia\n', 'utf16le')]],
    ["an old Mac's encoding", [iconv.encode('nome\nJoão\nJosé\n', 'macroman')]],
    ["MS-DOS's ô and ú", [iconv.encode('nome\nLúcia\nAntônio\n', 'cp850')]],
    ["an old Mac's ô", [iconv.encode('nome\nAntônio\n', 'macroman')]],
    ["MS-DOS's encoding", [iconv.encode('nome\nJoão\nConceição\n', 'cp850')]],
    ['Cyrillic in Windows-1251', [iconv.encode('nome\nИван Петров\n', 'win1251')]],
    ['Greek in Windows-1253', [iconv.encode('nome\nΓιώργος\n', 'win1253')]],
  ])('with %s is refused', async (_, parts) => {
    const decode = await loadTextDecoder();
    expect(() => decode(Buffer.concat(parts))).toThrow(/encoding/);
  });

  test('that mixes encodings far down a large file is refused', async () => {
    const start = `matricula,nome\n${`1,João ${'a'.repeat(200)}\n`.repeat(1500)}`;
    await expect(read(Buffer.concat([Buffer.from(start), old('2,José\n')]))).rejects.toMatchObject({
      reason: 'unreadable',
      message: expect.stringContaining('mixes encodings'),
      said: { code: 'line_garbled', params: { line: 1502 } },
    });
  });

  test('that was garbled before it was saved rejects its row', async () => {
    const { kept, faults } = await read('matricula,nome\n1,JoÃ£o\n2,Jos\ufffd\n3,SÃO JOÃO\n4,Åsa');
    expect([kept, faults.length]).toEqual([['3|SÃO JOÃO', '4|Åsa'], 2]);
  });
});
