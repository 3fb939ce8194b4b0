import { accountMessages } from './accounts/messages.js';
import { jobMessages } from './jobs/messages.js';

export const sync = {
  ...accountMessages,
  ...jobMessages,
  title: ['Sync', 'Sincronização'],
  description: [
    'Jobs that fetch from other systems, within their limits.',
    'Tarefas que buscam dados em outros sistemas, dentro dos limites deles.',
  ],
  noConnections: ['No connections yet', 'Nenhuma conexão ainda'],
  noConnectionsHint: [
    'A connection holds a provider’s address, credentials and limits. An administrator makes one.',
    'Uma conexão guarda o endereço, as credenciais e os limites de um provedor. Quem a cria é um administrador.',
  ],
  accountCount: ['{count, number} {accounts}', '{count, number} {accounts}'],
  connectionPaused: [
    'The provider refused the credentials. Edit the connection to go on.',
    'O provedor recusou as credenciais. Edite a conexão para continuar.',
  ],
  deleteHint: [
    'Its jobs and all the records that it fetched are deleted with it.',
    'As tarefas e todos os registros que ela buscou serão excluídos junto.',
  ],
  integrations: ['Integrations', 'Integrações'],
  destinationFailing: [
    'The destination is not receiving the records. See Integrations.',
    'O destino não está recebendo os registros. Veja em Integrações.',
  ],
  keep: ['Keep it', 'Manter'],
  noSchedule: [
    'Jobs run only when someone starts them.',
    'As tarefas só rodam quando alguém as inicia.',
  ],
  nextRun: ['Next run: {time}', 'Próxima execução: {time}'],

  quota: ['Quota', 'Cota'],
  usedOf: ['{used, number} of {limit, number}', '{used, number} de {limit, number}'],
  atOnce: ['Calls at once', 'Chamadas simultâneas'],
  inWindow: ['{unit} in {window}', '{unit} em {window}'],
  inBurst: ['{unit} in a burst', '{unit} em rajada'],
  minute: ['{unit} this minute', '{unit} neste minuto'],
  hour: ['{unit} this hour', '{unit} nesta hora'],
  day: ['{unit} today', '{unit} hoje'],
  month: ['{unit} this month', '{unit} neste mês'],
  noLimit: ['No shared limit', 'Sem limite compartilhado'],
  blocked: [
    'The provider takes no calls until {time}.',
    'O provedor não aceita chamadas até {time}.',
  ],
  liftBlock: ['Lift the block', 'Suspender o bloqueio'],
  liftBlockHint: [
    'Some providers lengthen a block that is ignored. Lift it only if you know that it is over or mistaken. Calls resume at once, for every connection with this credential.',
    'Alguns provedores prolongam um bloqueio que é ignorado. Só o suspenda se souber que ele acabou ou é um engano. As chamadas recomeçam na hora, em todas as conexões com esta credencial.',
  ],
  countLost: [
    'The count of this quota was lost, in a restore or with Redis’s data. So that the limit is not passed, calls wait until {time}, unless an administrator ends the wait.',
    'A contagem desta cota se perdeu, numa restauração ou com os dados do Redis. Para não ultrapassar o limite, as chamadas aguardam até {time}, a menos que um administrador encerre a espera.',
  ],
  endWait: ['End the wait', 'Encerrar a espera'],
  endWaitHint: [
    'Calls resume at once, on all connections. What was spent before the loss may not be counted, so check with the providers how much is left, and lower the limits if need be.',
    'As chamadas recomeçam na hora, em todas as conexões. O que foi gasto antes da perda pode não estar contado; confira com os provedores quanto resta e reduza os limites, se preciso.',
  ],
  deleteWithDestinationHint: [
    'The tables of its destination stay, and people who are erased later stay in them. To have them dropped, first remove the destination, under Integrations.',
    'As tabelas do destino ficam, e quem tiver os dados apagados depois continua nelas. Para excluí-las, remova antes o destino, em Integrações.',
  ],
  thisHour: [
    'Calls and logins this hour: {calls, number} · Throttled: {throttles, number} · Steps left: {queued, number}',
    'Chamadas e logins nesta hora: {calls, number} · Barradas: {throttles, number} · Passos restantes: {queued, number}',
  ],

  results: ['Results', 'Resultados'],
  resultsHint: ['All that has been stored so far.', 'Tudo o que foi guardado até agora.'],
  file: ['File', 'Arquivo'],
  download: ['Download', 'Baixar'],
  records: ['Records', 'Registros'],
  recordsHint: [
    'All that this connection has stored. What changed last comes first.',
    'Tudo o que esta conexão guardou. O que mudou por último vem primeiro.',
  ],
  browseRecords: ['Browse the records', 'Consultar os registros'],
  recordSearch: ['Search', 'Buscar'],
  recordSearchHint: ['Any text in a record', 'Qualquer texto do registro'],
  recordKind: ['Kind', 'Tipo'],
  recordKey: ['Key', 'Chave'],
  lastChange: ['Last change', 'Última mudança'],
  changedAt: ['When', 'Quando'],
  recordCreated: ['New', 'Novo'],
  recordUpdated: ['Changed (version {version, number})', 'Alterado (versão {version, number})'],
  recordDeleted: ['Gone from the source', 'Excluído na origem'],
  noRecords: ['No records yet', 'Ainda não há registros'],
  noRecordsHint: [
    'They appear here once a job has run.',
    'Eles aparecem aqui depois de uma tarefa.',
  ],
  noRecordMatches: ['No record matches', 'Nenhum registro encontrado'],

  reports: ['Reports', 'Relatórios'],
  report: ['Report', 'Relatório'],
  applyFilters: ['Apply the filters', 'Aplicar os filtros'],
  refresh: ['Refresh', 'Atualizar'],
  noRows: ['This report has no rows.', 'Este relatório não tem nenhuma linha.'],
  run: ['Run', 'Executar'],
  actionDone: ['{action}: done', '{action}: feito'],

  jobs: ['Jobs', 'Tarefas'],
  job: ['Job', 'Tarefa'],
  noJobs: [
    'No job has run yet. Start one from its connection.',
    'Nenhuma tarefa rodou ainda. Inicie uma a partir da conexão.',
  ],
  startJob: ['Start a job', 'Iniciar tarefa'],
  start: ['Start', 'Iniciar'],
  projects: ['Projects', 'Projetos'],
  projectsHint: [
    'This connection’s operators may use their documents.',
    'Quem opera esta conexão pode usar os documentos deles.',
  ],
  documentCount: [
    '{count, plural, one {# document} other {# documents}}',
    '{count, plural, =1 {# documento} other {# documentos}}',
  ],
  unshare: ['Stop sharing', 'Deixar de compartilhar'],
  unshareConsequence: [
    'Operators limited to this connection lose “{project}”, until a job here reads it again. Its documents and the reports already made are kept.',
    'Quem opera só esta conexão perde o acesso a “{project}”, até que uma tarefa daqui o leia de novo. Os documentos e os relatórios já feitos são mantidos.',
  ],
  queued: ['Queued', 'Na fila'],
  running: ['Running', 'Em andamento'],
  waiting: ['Waiting', 'Aguardando'],
  paused: ['Paused', 'Pausada'],
  completed: ['Completed', 'Concluída'],
  completed_with_failures: ['Completed with failures', 'Concluída com falhas'],
  failed: ['Failed', 'Falhou'],
  cancelled: ['Cancelled', 'Cancelada'],
  progress: ['Progress', 'Progresso'],
  steps: [
    '{current, number} of {total, number} steps',
    '{current, number} de {total, number} passos',
  ],
  estimate: ['Estimated finish: {time}', 'Término previsto: {time}'],
  began: ['Started {time}', 'Iniciada em {time}'],
  ended: ['Ended: {time}', 'Término: {time}'],
  waitingUntil: ['{why} until {time}, safe to stop', '{why} até {time}; é seguro parar'],
  pause: ['Pause', 'Pausar'],
  resume: ['Resume', 'Retomar'],
  cancelJob: ['Cancel the job', 'Cancelar a tarefa'],
  cancelJobHint: [
    'What it has stored is kept, but it cannot be resumed.',
    'O que ela já guardou é mantido, mas não será possível retomá-la.',
  ],
  created: ['New records', 'Registros novos'],
  updated: ['Changed', 'Alterados'],
  unchanged: ['Unchanged', 'Sem alteração'],
  rejected: ['Rejected', 'Rejeitados'],

  failures: ['Failures', 'Falhas'],
  failureCount: [
    '{count, plural, one {# failure} other {# failures}}',
    '{count, plural, one {# falha} other {# falhas}}',
  ],
  account: ['Account', 'Conta'],
  attempts: [
    '{attempts, plural, one {# attempt} other {# attempts}}',
    '{attempts, plural, =1 {# tentativa} other {# tentativas}}',
  ],
  unusable: ['read, but not usable', 'lido, mas inutilizável'],
  providerSaid: ['The provider said: “{explanation}”', 'O provedor disse: “{explanation}”'],
  deletedCount: [
    '{count, plural, one {# record marked as deleted} other {# records marked as deleted}}',
    '{count, plural, one {# registro marcado como excluído} other {# registros marcados como excluídos}}',
  ],
  confirmDeletions: ['Confirm the deletions', 'Confirmar as exclusões'],
  confirmDeletionsHint: [
    '{count, number} records will be marked as deleted, and other systems will be told. First check that the source really dropped them, and that no filter or permission hides them.',
    '{count, number} registros serão marcados como excluídos, e outros sistemas serão avisados. Antes, confira se a origem realmente os excluiu e se nenhum filtro ou permissão os esconde.',
  ],
  retry: ['Retry what failed', 'Repetir o que falhou'],
  retryHint: [
    'A retry repeats only the steps that failed.',
    'Só os passos que falharam são repetidos.',
  ],

  newConnection: ['New connection', 'Nova conexão'],
  editConnection: ['Edit the connection', 'Editar a conexão'],
  connector: ['Connector', 'Conector'],
  settings: ['Settings', 'Configurações'],
  moreFields: ['More settings', 'Mais configurações'],
  add: ['Add', 'Adicionar'],
  secrets: ['Secrets', 'Segredos'],
  secretsHint: [
    'Stored encrypted, and never shown again.',
    'Guardados com criptografia e nunca exibidos de novo.',
  ],
  replaceSecrets: ['Replace all the secrets', 'Substituir todos os segredos'],
  limits: ['Limits', 'Limites'],
  limitsHint: [
    'No job exceeds any of these. They start as the connector’s own.',
    'Nenhuma tarefa ultrapassa estes limites. De início, são os do conector.',
  ],
  schedules: ['Schedules', 'Agendamentos'],
  schedulesHint: [
    'With none, jobs run only when someone starts them.',
    'Sem nenhum, as tarefas só rodam quando alguém as inicia.',
  ],
  ownSchedulesHint: [
    'With none, the connector’s own apply, if it has any.',
    'Sem nenhum, valem os do conector, se houver.',
  ],
  remove: ['Remove', 'Remover'],
  fromFile: ['Read from a file', 'Ler de um arquivo'],
  fromSheet: ['Read from a spreadsheet', 'Ler de uma planilha'],
  rowsLeftOut: [
    '{count, plural, one {# row was left out} other {# rows were left out}}',
    '{count, plural, one {# linha ficou de fora} other {# linhas ficaram de fora}}',
  ],
  refused: ['The server refused this', 'O servidor recusou'],
  conflict: [
    'Someone else changed this connection while you were editing. Nothing was saved, and your typing is still here. Saving again replaces their version of the sections that you changed, and keeps the rest.',
    'Outra pessoa alterou esta conexão enquanto você editava. Nada foi salvo, e o que você digitou continua aqui. Salvar de novo substitui a versão dela nas seções que você alterou e mantém o resto.',
  ],
  saveAnyway: ['Save anyway', 'Salvar mesmo assim'],
} as const;

/** By the API's `waiting.reason`. */
export const waits = {
  quota: ['Waiting for quota', 'Aguardando cota'],
  throttled: ['Slowed down by the provider', 'Contida pelo provedor'],
  provider_block: ['Blocked by the provider', 'Bloqueada pelo provedor'],
  outage: ['The provider is down', 'Provedor fora do ar'],
  retry: ['Waiting to try again', 'Aguardando nova tentativa'],
  circuit_open: ['Resting an account that keeps failing', 'Em pausa após falhas seguidas'],
  scheduled: ['Waiting for the next account’s turn', 'Aguardando a vez da próxima leitura'],
  previous_job: ['Waiting for the job before it', 'Aguardando a tarefa anterior'],
  login: ['Waiting to log in', 'Aguardando para fazer login'],
  bad_credentials: ['The provider refused the credentials', 'O provedor recusou as credenciais'],
  unknown_connector: ['This release lacks the connector', 'Esta versão não tem o conector'],
  disk_full: ['Waiting for disk space', 'Aguardando espaço em disco'],
  database: ['Waiting for the database', 'Aguardando o banco de dados'],
  limiter_unavailable: ['Waiting for Redis', 'Aguardando o Redis'],
  quota_unknown: [
    'Waiting out a quota whose count was lost',
    'Aguardando uma cota cuja contagem se perdeu',
  ],
  uploads: [
    'Waiting for the documents that are being uploaded',
    'Aguardando os documentos que estão sendo enviados',
  ],
  daily_token_quota: ['Today’s quota of tokens has run out', 'A cota diária de tokens se esgotou'],
  spending_cap: [
    'Near the spending cap: waiting for the calls under way',
    'Perto do teto de gastos: aguardando as chamadas em andamento',
  ],
  other: ['Waiting', 'Aguardando'],
} as const;

export const stages = {
  starting: ['Starting', 'Iniciando'],
  fetching: ['Fetching', 'Buscando'],
} as const;

export const units = {
  requests: ['Calls', 'Chamadas'],
} as const;
