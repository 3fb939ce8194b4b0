import { catalogue } from '../i18n/catalogue.js';

export const phone = catalogue({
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
});
