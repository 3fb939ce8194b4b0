export const phone = {
  insideSince: ['Since {time} you are in', 'Desde {time} você está em'],
  outside: [
    'You are not checked in to any room.',
    'Você não tem entrada registrada em nenhuma sala.',
  ],
  scan: ['Scan the room’s code', 'Ler o código da sala'],
  checkOut: ['Check out', 'Registrar saída'],
  entered: ['You are checked in.', 'Entrada registrada.'],
  left: ['You are checked out.', 'Saída registrada.'],
  history: ['History', 'Histórico'],
  copyWithheld: [
    'A link from the desk gives no copy of your data. For one, sign in with the institution’s account, or ask an administrator.',
    'Um link do atendimento não dá a cópia dos seus dados. Para obtê-la, entre com o login institucional, ou peça à administração.',
  ],
  historyWithheld: [
    'This link is for checking in and out. For your history, your attendance or a copy of your data, sign in with the institution’s account, or ask an administrator for a link.',
    'Este link serve para registrar entradas e saídas. Para ver seu histórico, sua frequência ou a cópia dos seus dados, entre com o login institucional, ou peça um link à administração.',
  ],
  unfinished: [
    'Your last visit ended with no check-out. If you are still in the room, scan its code again. If you have left, check out.',
    'Sua última visita terminou sem saída. Se ainda está na sala, leia o código de novo. Se já saiu, registre a saída.',
  ],
} as const;
