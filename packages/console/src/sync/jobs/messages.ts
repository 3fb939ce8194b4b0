export const jobMessages = {
  latestJob: ['Latest job', 'Última tarefa'],
  asked: ['What was asked for', 'O que foi pedido'],
  askedNothing: [
    'The connection’s usual run, with no options.',
    'A execução habitual da conexão, sem nenhuma opção.',
  ],
  bySchedule: ['Scheduled', 'Agendada'],
  showAll: ['Show all {count, number}', 'Ver os {count, number} itens'],
  stepsSoFar: [
    '{current, plural, one {# step done} other {# steps done}}, at least {left, number} to go',
    '{current, plural, =1 {# passo feito} other {# passos feitos}}, ao menos {left, number} por fazer',
  ],
  findingWork: ['Still finding what there is to do', 'Ainda descobrindo o que há a fazer'],
  notBefore: ['Not done before {time}', 'Não termina antes de {time}'],
} as const;
