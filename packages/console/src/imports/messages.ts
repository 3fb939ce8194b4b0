import { catalogue } from '../i18n/catalogue.js';

export const imports = catalogue({
  title: ['Import', 'Importar'],
  description: [
    'From a spreadsheet. You see what will change before anything does.',
    'De uma planilha. Você vê o que vai mudar antes de confirmar.',
  ],
  kind: ['What the file lists', 'O que o arquivo lista'],
  students: ['Students', 'Alunos'],
  rooms: ['Rooms', 'Salas'],
  studentsColumns: [
    'It needs the columns <b>matricula</b> and <b>name</b>, and may have cpf, email, card and active.',
    'Precisa das colunas <b>matrícula</b> e <b>nome</b>, e pode ter cpf, e-mail, cartão e ativo.',
  ],
  roomsColumns: [
    'It needs the columns <b>code</b> and <b>capacity</b>, and may have building, type and opening hours.',
    'Precisa das colunas <b>código</b> e <b>capacidade</b>, e pode ter prédio, tipo e horário de funcionamento.',
  ],
  listsEveryone: ['The file lists every student', 'O arquivo lista todos os alunos'],
  listsEveryoneHint: [
    'Those who are not in it are deactivated.',
    'Quem não estiver nele será desativado.',
  ],
  choose: ['Choose a file', 'Escolher arquivo'],
  formats: ['CSV or XLSX', 'CSV ou XLSX'],
  tooLarge: [
    'The file is larger than {most, number} MiB. Split it.',
    'O arquivo tem mais de {most, number} MiB. Divida-o.',
  ],
  preview: ['Preview', 'Prévia'],
  previewHint: [
    'Nothing has been stored yet. Rejected rows will be left out.',
    'Nada foi gravado ainda. As linhas rejeitadas ficarão de fora.',
  ],
  apply: [
    '{count, plural, =0 {Nothing to change} one {Apply # change} other {Apply # changes}}',
    '{count, plural, =0 {Nada a alterar} one {Aplicar # alteração} other {Aplicar # alterações}}',
  ],
  result: ['Result', 'Resultado'],
  done: ['The file was imported.', 'O arquivo foi importado.'],
  created: ['New', 'Novos'],
  updated: ['Updated', 'Atualizados'],
  unchanged: ['Unchanged', 'Sem mudança'],
  deactivated: ['Deactivated', 'Desativados'],
  rejected: ['Rejected', 'Rejeitados'],
  rejectedRow: ['Rejected row', 'Linha rejeitada'],
  row: ['Row {row}', 'Linha {row}'],
  why: ['Reason', 'Motivo'],
});
