import { activeOf, enrolmentCells } from './enrolment.js';
import { readRoomType } from './room-import.js';

const activeIn = (cells) => {
  const { data } = enrolmentCells.safeParse(cells);
  return data ? activeOf(data, 'America/Sao_Paulo') : 'rejected';
};

test.each([
  [true, ['ATIVO', 'ATIVO - FORMANDO', 'Matriculada', 'Matriculado(a)', 'Cursando', 'Sem evasão']],
  [false, ['TRANCADO', 'Matrícula trancada', 'CONCLUÍDO', 'Formada', 'Evasão', 'Não matriculado']],
  [false, ['Jubilado', 'Cancelada', 'Desligado(a)', 'Transferido Externo', 'Egressa', 'Inativa']],
  [true, ['1 - Ativo', 'Calouro', 'Matriculado em dependência', 'Matriculado por transferência']],
  [false, ['T - Trancado', 'INATIVO - CONCLUÍDO', 'Trancado (2025/2)', 'Cancelado a pedido']],
  [false, ['Trancamento de matrícula', 'Desligado por abandono', 'Transferido para outra IES']],
  [undefined, ['Aprovado', 'Reprovada por falta', 'Pago', 'Inadimplente']],
  ['rejected', ['Transferido Interno', 'Não concluído', 'C', 'S', '1', 'Ativo - Trancado']],
  ['rejected', ['Trancamento parcial', 'Cancelamento de disciplina', 'Transferido de outra IES']],
])('a status is %s: %j', (expected, words) => {
  expect(words.map((status) => activeIn({ status }))).toEqual(words.map(() => expected));
});

test.each([
  [{}, undefined],
  [{ active: 'S' }, true],
  [{ active: '0' }, false],
  [{ active: 'sim', status: 'Trancado' }, false],
  [{ inactive: 'sim' }, false],
  [{ inactive: 'não' }, true],
  [{ leftOn: '31/1/2020' }, false],
  [{ leftOn: '2020-01-31' }, false],
  [{ leftOn: '2020/01/31' }, false],
  [{ leftOn: '31/01/20' }, 'rejected'],
  [{ leftOn: '31/01/2020 00:00:00' }, false],
  [{ leftOn: '31/12/2999' }, undefined],
  [{ leftOn: '01/31/2020' }, 'rejected'],
])('%j makes a student active: %s', (cells, expected) => {
  expect(activeIn(cells)).toBe(expected);
});

test.each([
  ['LABORATORY', ['Lab. de informática', 'LAB QUÍMICA', 'Laboratório 2', 'Sala de informática']],
  ['LABORATORY', ['Laboratório de aulas práticas', 'Informática', 'Sala de computadores']],
  ['STUDY_ROOM', ['Biblioteca Central']],
  ['AUDITORIUM', ['Auditório central', 'Mini-auditório', 'Miniauditório', 'Anfiteatro', 'Aud.']],
  ['STUDY_ROOM', ['STUDY_ROOM', 'Sala de estudos em grupo', 'Sala de leitura', 'Biblioteca']],
  ['CLASSROOM', ['CLASSROOM', 'Sala', 'S. de aula', 'Salas de Aula', 'Sala teórica']],
  [undefined, ['cantina', 'Sala dos professores', 'Sala de aula / laboratório', 'Labirinto']],
])('a room is %s: %j', (type, texts) => {
  expect(texts.map(readRoomType)).toEqual(texts.map(() => type));
});
