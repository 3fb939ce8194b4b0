import { catalogue } from '../i18n/catalogue.js';

export const common = catalogue({
  loading: ['Loading', 'Carregando'],
  retry: ['Try again', 'Tentar de novo'],
  more: ['Show more', 'Mostrar mais'],
  close: ['Close', 'Fechar'],
  cancel: ['Cancel', 'Cancelar'],
  save: ['Save', 'Salvar'],
  edit: ['Edit', 'Editar'],
  delete: ['Delete', 'Excluir'],
  actions: ['Actions', 'Ações'],
  yes: ['Yes', 'Sim'],
  no: ['No', 'Não'],
});

/** By the API's `reason`. */
export const problems = catalogue({
  unreachable: [
    'The server cannot be reached. Check the connection.',
    'Não foi possível falar com o servidor. Verifique a conexão.',
  ],
  unauthorized: [
    'This token is not valid, or was revoked.',
    'Este token não é válido ou foi revogado.',
  ],
  link_expired: [
    'This link was already used, or has expired. Ask for a new one.',
    'Este link já foi usado ou expirou. Peça um novo.',
  ],
  internal_error: [
    'The server failed. Its log says why.',
    'O servidor falhou. O motivo está no log dele.',
  ],
  forbidden: ['Your access does not allow this.', 'Seu acesso não permite isto.'],
  rate_limited: ['Too many requests. Wait a moment.', 'Pedidos demais. Aguarde um instante.'],
  overloaded: ['The server is busy. Try again.', 'O servidor está ocupado. Tente de novo.'],
  lock_timeout: ['The server is busy. Try again.', 'O servidor está ocupado. Tente de novo.'],
  unavailable: [
    'The database is unavailable. Try again.',
    'O banco de dados está indisponível. Tente de novo.',
  ],
  stale_version: [
    'Someone else changed this in the meantime.',
    'Outra pessoa alterou isto nesse meio-tempo.',
  ],
  badge_revoked: [
    'This badge was revoked or replaced.',
    'Este crachá foi revogado ou substituído.',
  ],
  capacity_exceeded: ['The room is full.', 'A sala está lotada.'],
  door_code_expired: [
    'This code has expired. Scan the one on show.',
    'Este código expirou. Leia o que está na tela.',
  ],
  door_code_invalid: ['This is not a room’s code.', 'Este não é o código de uma sala.'],
  door_code_required: [
    'Scan the code at the door to enter this room.',
    'Leia o código da porta para entrar nesta sala.',
  ],
  method_not_accepted: [
    'This kiosk does not accept that kind of identification.',
    'Este totem não aceita esse tipo de identificação.',
  ],
  not_checked_in: ['There is no check-in here to end.', 'Não há entrada registrada aqui.'],
  room_closed: ['The room is closed.', 'A sala está fechada.'],
  room_not_found: ['There is no such room.', 'Sala não encontrada.'],
  connection_not_found: ['There is no such connection.', 'Conexão não encontrada.'],
  connection_busy: [
    'Cancel the connection’s unfinished jobs first.',
    'Cancele antes as tarefas não concluídas da conexão.',
  ],
  job_not_found: ['There is no such job.', 'Tarefa não encontrada.'],
  catching_up: [
    'The figures are still being worked out. Try again shortly.',
    'Os números ainda estão sendo calculados. Tente de novo em instantes.',
  ],
  building_not_found: ['There is no such building.', 'Prédio não encontrado.'],
  scan_in_future: ['The scan’s time has not come yet.', 'O horário da leitura ainda não chegou.'],
  scan_too_old: ['The scan is too old to record.', 'A leitura é antiga demais para registrar.'],
  student_inactive: ['This enrolment is not active.', 'Esta matrícula não está ativa.'],
  student_not_found: ['There is no such student.', 'Aluno não encontrado.'],
  too_many_guesses: [
    'Too many unknown numbers were tried. Wait a minute, or use another way.',
    'Muitos números desconhecidos. Aguarde um minuto ou use outro meio.',
  ],
  room_occupied: [
    'Check the room’s occupants out first.',
    'Registre antes a saída de quem está na sala.',
  ],
  student_checked_in: ['Check the student out first.', 'Registre antes a saída do aluno.'],
  visit_voided: [
    'The visit was voided. Add a new one.',
    'A visita foi anulada. Adicione uma nova.',
  ],
  visit_overlaps: [
    'This would overlap another of the student’s visits.',
    'Isto se sobreporia a outra visita do aluno.',
  ],
});
