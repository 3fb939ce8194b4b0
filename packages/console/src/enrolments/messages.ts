export const enrolments = {
  title: ['Enrolled students', 'Alunos matriculados'],
  count: [
    '{count, plural, =0 {Nobody is enrolled now} one {# student is enrolled} other {# students are enrolled}}.',
    '{count, plural, =0 {Ninguém está matriculado agora} one {# aluno matriculado} other {# alunos matriculados}}.',
  ],
  none: ['Nobody is enrolled yet', 'Nenhum aluno matriculado ainda'],
  noneHint: [
    'Enrolments come from a spreadsheet or the academic system, or are added by hand.',
    'As matrículas vêm de uma planilha ou do sistema acadêmico, ou são feitas à mão.',
  ],
  import: ['Import a list', 'Importar lista'],
  add: ['Enrol a student', 'Matricular aluno'],
  enrol: ['Enrol', 'Matricular'],
  again: ['Enrol again', 'Matricular de novo'],
  who: ['Student', 'Aluno'],
  search: ['Find by name or matrícula', 'Buscar por nome ou matrícula'],
  nobody: ['No student matches.', 'Nenhum aluno encontrado.'],
  chooseOne: ['Choose a student from the list.', 'Escolha um aluno da lista.'],
  fromHint: [
    "Earlier meetings do not count for them. Empty for the class's start.",
    'As aulas anteriores não contam para o aluno. Em branco, vale desde o início da turma.',
  ],
  remove: ['Take out', 'Tirar da turma'],
  removeConsequence: [
    '{name} leaves the class now, and keeps their attendance so far. No import puts them back.',
    '{name} sai da turma agora e mantém a frequência que já tem. Nenhuma importação desfaz isso.',
  ],
  mistake: ['It was a mistake: count no meeting at all', 'Foi engano: não contar nenhuma aula'],
  period: ['Enrolment', 'Situação'],
  whole: ['The whole term', 'Período inteiro'],
  since: ['From {date}', 'Desde {date}'],
  until: ['Until {date}', 'Até {date}'],
  left: ['Left on {date}', 'Saiu em {date}'],
  inactive: ['Inactive', 'Inativo'],
  origin: ['Source', 'Origem'],
  byStaff: ['By hand', 'À mão'],
  byFile: ['Import', 'Importação'],

  unmatchedRooms: ['Rooms not found', 'Salas não encontradas'],
  unmatchedRoomsHint: [
    'A meeting is left out of the timetable until one of its rooms exists. Add a room with that code, and it comes in by itself.',
    'A aula fica fora da grade até existir uma de suas salas. Cadastre uma sala com esse código, e ela entra sozinha.',
  ],
  unmatchedRoom: [
    '“{room}”, in {connection}: {meetings, plural, one {# meeting} other {# meetings}} of {titles}',
    '“{room}”, em {connection}: {meetings, plural, one {# aula} other {# aulas}} de {titles}',
  ],
} as const;

export const enrolmentFields = {
  class: ['Class', 'Turma'],
  courseCode: ['Subject’s code', 'Código da disciplina'],
  matricula: ['Matrícula', 'Matrícula'],
  name: ['Name', 'Nome'],
  from: ['First day', 'Primeiro dia'],
  to: ['Last day', 'Último dia'],
  status: ['Enrolment status', 'Situação'],
} as const;

export const enrolmentImport = {
  onlyClass: ['Rows that name no class go to {code}.', 'As linhas sem turma vão para {code}.'],
  listsAll: [
    'The file lists every student of its classes',
    'O arquivo lista todos os alunos de suas turmas',
  ],
  listsAllHint: [
    'Those who are not in it leave the class today, and keep their attendance so far.',
    'Quem não estiver nele sai da turma hoje e mantém a frequência que já tem.',
  ],
  matriculaField: ["The bundle's field for the matrícula", 'Campo do pacote com a matrícula'],
  classField: ["The bundle's field for a class's code", 'Campo do pacote com o código da turma'],
  created: ['New enrolments', 'Matrículas novas'],
  updated: ['Dates changed', 'Datas alteradas'],
  ended: ['Ended', 'Encerradas'],
  classesCreated: ['New classes', 'Turmas novas'],
  teachersAdded: ['Teachers added', 'Docentes incluídos'],
  teachersRemoved: ['Teachers removed', 'Docentes retirados'],
  neverEnrolled: [
    '{count, plural, one {# row is of a student who has left a class that they were not in} other {# rows are of students who have left a class that they were not in}}, so nothing changes for them.',
    '{count, plural, one {# linha é de aluno que saiu de uma turma em que não estava} other {# linhas são de alunos que saíram de uma turma em que não estavam}}, e nada muda.',
  ],
  notStudents: [
    '{count, plural, one {# row was} other {# rows were}} left out, for a role that is neither student nor teacher.',
    '{count, plural, one {# linha ficou} other {# linhas ficaram}} de fora, por não ser de aluno nem de docente.',
  ],
  unmatchedClasses: ['Classes not found', 'Turmas não encontradas'],
  unmatchedClassesHint: [
    'Import the timetable first, or correct their codes.',
    'Importe a grade antes, ou corrija os códigos.',
  ],
  unmatchedStudents: ['Students not found', 'Alunos não encontrados'],
  unmatchedStudentsHint: [
    'Import the students first, or correct their matrículas.',
    'Importe os alunos antes, ou corrija as matrículas.',
  ],
  warnings: ['Worth a look', 'Vale conferir'],
  overruledHint: [
    "To undo a decision, go to the class's page.",
    'Para desfazer uma decisão, vá à página da turma.',
  ],
  missing: ['Not in the file', 'Fora do arquivo'],
  missingHint: [
    'They stay enrolled, unless you say that the file lists every student.',
    'Continuam matriculados, a menos que você marque que o arquivo lista todos os alunos.',
  ],
  sparedHint: [
    'They were enrolled by hand or by a connection, so they stay.',
    'Foram matriculados à mão ou por uma conexão, e por isso continuam.',
  ],
} as const;
