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
  unfinished: [
    'Your last visit ended with no check-out. If you are still in the room, scan its code again. If you have left, check out.',
    'Sua última visita terminou sem saída. Se ainda está na sala, leia o código de novo. Se já saiu, registre a saída.',
  ],
} as const;
