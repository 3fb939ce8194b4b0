export const attendance = {
  title: ['Attendance', 'Frequência'],
  roll: ['Roll', 'Chamada'],
  registerOf: ['Attendance in {code}', 'Frequência de {code}'],
  student: ['Student', 'Aluno'],
  class: ['Class', 'Turma'],
  search: ['Find by name or matrícula', 'Buscar por nome ou matrícula'],

  today: ['Today', 'Hoje'],
  comingDays: ['The next days', 'Próximos dias'],
  pastDays: ['The last days', 'Últimos dias'],
  now: ['Now', 'Agora'],
  noneToday: ['You have no meeting today', 'Você não tem aula hoje'],
  noneTodayHint: [
    'Your classes have their registers and all their meetings.',
    'Nas suas turmas estão a frequência e todas as aulas.',
  ],
  myClasses: ['My classes', 'Minhas turmas'],

  nobodyEnrolled: ['Nobody is enrolled', 'Nenhum aluno matriculado'],
  nobodyEnrolledHint: [
    'Students appear here once the office enrols them in the class.',
    'Os alunos aparecem aqui quando a secretaria os matricular na turma.',
  ],
  cancelled: [
    'This meeting is cancelled, and counts for nobody',
    'Esta aula foi cancelada e não conta para ninguém',
  ],
  hereOf: ['{here, number} of {all, number} attended', '{here, number} de {all, number} presentes'],
  hereSoFar: [
    '{here, number} of {all, number} are here',
    '{here, number} de {all, number} já chegaram',
  ],
  notRecordedHint: [
    'No student of the class scanned, so the meeting counts only for those whom you mark. If the kiosk was offline, its scans will still come.',
    'Nenhum aluno da turma registrou entrada, então a aula só conta para quem você marcar. Se o totem estava sem rede, as leituras ainda vão chegar.',
  ],
  forgottenHint: [
    'This meeting is past the retention period. Who came is no longer known.',
    'Esta aula está fora do prazo de guarda. Não se sabe mais quem veio.',
  ],
  arrived: ['in at {time}', 'entrou às {time}'],
  left: ['left at {time}', 'saiu às {time}'],
  markOf: ['{name}: {status}. Change', '{name}: {status}. Alterar'],
  markRest: ['Mark the remaining {count, number}', 'Marcar os outros {count, number}'],
  markMany: [
    '{count, plural, one {# student} other {# students}}',
    '{count, plural, one {# aluno} other {# alunos}}',
  ],
  status: ['Attendance', 'Situação'],
  byScans: ['As the scans say', 'Conforme as leituras'],
  reason: ['Reason', 'Motivo'],
  reasonHint: [
    'The student and the audit trail see it. Leave out details of their health.',
    'O aluno e a auditoria veem o motivo. Não inclua detalhes de saúde.',
  ],
  showCode: ['Show the code', 'Mostrar o código'],
  code: ['The room’s code', 'Código da sala'],
  codeHint: [
    'Students scan it from their own page in Catraca. It changes every few seconds.',
    'Os alunos leem o código pela página deles no Catraca. Ele muda a cada poucos segundos.',
  ],
  room: ['Room', 'Sala'],

  minimum: [
    'The minimum is {minimum, number}% of the hours.',
    'O mínimo é {minimum, number}% da carga horária.',
  ],
  percentage: ['Attendance', 'Frequência'],
  attended: ['Attended', 'Presenças'],
  outOf: ['{attended, number} of {held, number}', '{attended, number} de {held, number}'],
  absencesLeft: ['Absences left', 'Faltas restantes'],
  standing: ['Standing', 'Situação'],
  atRisk: ['At risk', 'Em risco'],
  overLimit: ['Over the limit', 'Excedeu o limite'],
  hasLeft: ['Left the class', 'Saiu da turma'],
  students: ['Students', 'Alunos'],
  held: ['Meetings held', 'Aulas dadas'],
  toCome: ['To come', 'Aulas por vir'],
  byMeeting: ['Meeting by meeting', 'Aula a aula'],
  summary: ['Summary', 'Resumo'],
  view: ['View', 'Visão'],
  uncounted: [
    '{count, plural, one {# meeting was not recorded, and counts} other {# meetings were not recorded, and count}} only for students marked by hand:',
    '{count, plural, one {# aula ficou sem registro e só conta} other {# aulas ficaram sem registro e só contam}} para quem for marcado à mão:',
  ],
  forgotten: [
    '{count, plural, one {# meeting is} other {# meetings are}} past the retention period. These figures cover only the others.',
    '{count, plural, one {# aula está} other {# aulas estão}} fora do prazo de guarda. Estes números cobrem só as demais.',
  ],

  riskTitle: ['At risk', 'Alunos em risco'],
  riskHint: [
    'Students who have attended less than {minimum, number}% of a class’s hours so far. Those over the limit can no longer reach it.',
    'Alunos com menos de {minimum, number}% de frequência numa turma até agora. Quem excedeu o limite já não alcança o mínimo.',
  ],
  riskCount: [
    '{students, plural, one {# student} other {# students}}, in {total, plural, one {# enrolment} other {# enrolments}}',
    '{students, plural, one {# aluno} other {# alunos}}, em {total, plural, one {# matrícula em turma} other {# matrículas em turmas}}',
  ],
  onlyOverLimit: ['Only those over the limit', 'Só quem excedeu o limite'],
  past: [
    'Also classes that ended over 30 days ago',
    'Incluir turmas encerradas há mais de 30 dias',
  ],
  nobodyAtRisk: ['Nobody is at risk', 'Nenhum aluno em risco'],
  nobodyOverLimit: ['Nobody is over the limit', 'Ninguém excedeu o limite'],
  pending: [
    '{count, plural, one {# class is} other {# classes are}} being recounted, so this list may still change.',
    '{count, plural, one {# turma está sendo recalculada} other {# turmas estão sendo recalculadas}}, então esta lista ainda pode mudar.',
  ],

  rules: ['Rules', 'Regras'],
  rulesTitle: ['Rules of attendance', 'Regras de frequência'],
  rulesHint: [
    'They hold for every class, and for past meetings too.',
    'Valem para todas as turmas, inclusive para as aulas já dadas.',
  ],
  absentHint: [
    'If empty, a late student counts until the meeting’s last 15 minutes.',
    'Em branco, o atraso conta como presença até os últimos 15 minutos da aula.',
  ],

  ownHint: ['A meeting counts once it has ended.', 'Cada aula entra na conta quando termina.'],
  noClasses: ['No class to show', 'Nenhuma turma para mostrar'],
  noClassesHint: [
    'Attendance appears here for each class in which the student is enrolled.',
    'A frequência aparece aqui para cada turma em que o aluno está matriculado.',
  ],
  noneHeld: ['No meeting has counted yet.', 'Nenhuma aula contou ainda.'],
  ownFigures: [
    '{attended, number} of {held, plural, one {# meeting} other {# meetings}} attended.',
    'Presença em {attended, number} de {held, plural, one {# aula} other {# aulas}}.',
  ],
  mayMiss: [
    '{count, plural, =0 {No further absence is allowed} one {# more absence is allowed} other {# more absences are allowed}}.',
    '{count, plural, =0 {Não pode faltar mais} one {Ainda pode faltar a # aula} other {Ainda pode faltar a # aulas}}.',
  ],
  cannotReach: [
    'The absences are over the limit. Talk to the teacher or the office.',
    'As faltas passaram do limite. Procure o professor ou a secretaria.',
  ],
} as const;

export const attendanceRules = {
  minimumPercentage: ['Minimum attendance (%)', 'Frequência mínima (%)'],
  earlyMinutes: [
    'A scan counts from (minutes before)',
    'A entrada vale a partir de (minutos antes)',
  ],
  lateAfterMinutes: ['Late after (minutes)', 'Atraso após (minutos)'],
  absentAfterMinutes: ['Absent after (minutes)', 'Falta após (minutos)'],
  excusedCounts: ['An excused absence counts as attended', 'Falta justificada conta como presença'],
} as const;

export const statuses = {
  present: ['Present', 'Presente'],
  late: ['Late', 'Atraso'],
  absent: ['Absent', 'Falta'],
  excused: ['Excused', 'Justificada'],
  expected: ['Expected', 'Aguardando'],
  not_recorded: ['Not recorded', 'Sem registro'],
  forgotten: ['No longer kept', 'Fora do prazo'],
} as const;

/** As the register's grid shows them. */
export const statusLetters = {
  present: ['P', 'P'],
  late: ['L', 'A'],
  absent: ['A', 'F'],
  excused: ['E', 'J'],
  expected: ['·', '·'],
  not_recorded: ['–', '–'],
  forgotten: ['?', '?'],
} as const;
