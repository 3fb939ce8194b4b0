export const retention = {
  title: [
    'Keep personal data for only {days, number} days?',
    'Guardar dados pessoais por apenas {days, number} dias?',
  ],
  inForce: [
    'Until you confirm, data is kept for {days, number} days.',
    'Até você confirmar, os dados ficam guardados por {days, number} dias.',
  ],
  noneInForce: ['Until you confirm, nothing is removed.', 'Até você confirmar, nada é removido.'],
  mistake: [
    'If this is a mistake, correct CATRACA_RETENTION_DAYS and restart the server.',
    'Se for um engano, corrija CATRACA_RETENTION_DAYS e reinicie o servidor.',
  ],
  removes: [
    'Confirming takes the student out of {visits, plural, one {# visit} other {# visits}} and {refusals, plural, one {# refused scan} other {# refused scans}}, and deletes {students, plural, one {# inactive student} other {# inactive students}}.',
    'Confirmar tira o aluno de {visits, plural, =1 {# visita} other {# visitas}} e {refusals, plural, =1 {# leitura recusada} other {# leituras recusadas}}, e exclui {students, plural, =1 {# aluno inativo} other {# alunos inativos}}.',
  ],
  removesEntries: [
    'It also deletes {count, plural, one {# entry} other {# entries}} of the audit trail.',
    'Também apaga {count, plural, =1 {# registro} other {# registros}} da auditoria.',
  ],
  forGood: [
    'This cannot be undone, and goes on for whatever turns {days, number} days old.',
    'Isso não pode ser desfeito, e continua para tudo o que completar {days, number} dias.',
  ],
  confirm: ['Confirm the period', 'Confirmar o prazo'],
} as const;
