import { catalogue } from '../i18n/catalogue.js';

export const live = catalogue({
  title: ['Live', 'Ao vivo'],
  description: [
    'Every room, as people come and go.',
    'Cada sala, conforme as pessoas entram e saem.',
  ],
  openSign: ['Corridor sign', 'Painel de corredor'],
  leaveSign: ['Leave the sign', 'Sair do painel'],
  page: ['{page, number} of {pages, number}', '{page, number} de {pages, number}'],
  peopleInside: ['People inside', 'Pessoas presentes'],
  seatsFree: ['Seats free', 'Lugares livres'],
  roomsFull: ['Rooms full', 'Salas lotadas'],
  inside: ['{count, number} inside', '{count, plural, =1 {# presente} other {# presentes}}'],
  free: ['{count, number} free', '{count, plural, one {# livre} other {# livres}}'],
  full: ['Full', 'Lotada'],
  reclaimable: ['May have seats', 'Pode ter lugar'],
  closed: ['Closed', 'Fechada'],
  building: ['Building', 'Prédio'],
  allBuildings: ['Whole campus', 'Todo o campus'],
  rooms: ['Rooms', 'Salas'],
  otherRooms: ['Other rooms', 'Outras salas'],
  search: ['Find a room', 'Buscar sala'],
  noMatch: ['No room matches', 'Nenhuma sala encontrada'],
  noRooms: ['No rooms yet', 'Ainda não há salas'],
  noRoomsHint: [
    'They appear here once an administrator adds them.',
    'Elas aparecem aqui quando a administração as cadastrar.',
  ],
  reconnecting: [
    'Reconnecting. These figures may be out of date.',
    'Reconectando. Estes números podem estar desatualizados.',
  ],
  unreachable: [
    'The live figures cannot be reached. Trying again.',
    'Não foi possível obter os números ao vivo. Tentando de novo.',
  ],
});
