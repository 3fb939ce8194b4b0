export const gateway = {
  title: ['Calls from other programs', 'Chamadas de outros programas'],
  description: [
    'An ERP or a script can call the provider through this connection. It needs no password of the provider’s, and shares the quota with the jobs.',
    'Um ERP ou um script pode chamar o provedor por esta conexão. Ele não precisa da senha do provedor, e divide a cota com as tarefas.',
  ],
  newToken: ['Make a token for a program', 'Criar token para um programa'],
  address: ['Address to use in place of {origin}', 'Endereço a usar no lugar de {origin}'],
  sample: ['Example in {language}', 'Exemplo em {language}'],
  sampleHint: [
    'CATRACA_TOKEN is the program’s own token, which an administrator makes. Replace any other word in capitals.',
    'CATRACA_TOKEN é o token do programa, criado por um administrador. Troque as outras palavras em maiúsculas.',
  ],
  spenders: ['Who spent the quota', 'Quem gastou a cota'],
  spendersHint: [
    'Calls and logins in the last 24 hours.',
    'Chamadas e logins nas últimas 24 horas.',
  ],
  who: ['Who', 'Quem'],
  jobs: ['This connection’s jobs', 'Tarefas desta conexão'],
  administrator: ['An administrator', 'Um administrador'],
  share: ['Up to {percent, number}% of the quota', 'Até {percent, number}% da cota'],
  thisHour: ['This hour', 'Nesta hora'],
  calls: ['In 24 hours', 'Em 24 horas'],
  throttles: ['Throttled by the provider', 'Barradas pelo provedor'],
  refusals: ['Not made for lack of quota', 'Não feitas por falta de cota'],
} as const;
