export const facilities = {
  title: ['Facilities', 'Uso das salas'],
  description: [
    'What the timetable booked, beside what the doors saw.',
    'O que a grade de horários reservou, ao lado do que as portas registraram.',
  ],
  badRange: [
    'The period must end on or after its first day, and last at most a year.',
    'O período deve terminar no dia em que começa ou depois, e durar até um ano.',
  ],
  noRooms: ['No room matches', 'Nenhuma sala encontrada'],
  view: ['Report', 'Relatório'],

  rooms: ['By room', 'Por sala'],
  roomsHint: [
    'Meetings count once they have ended. The hours of those who did not check out are estimated.',
    'As aulas contam depois que terminam. As horas de quem não registrou a saída são estimadas.',
  ],
  empty: ['Booked but empty', 'Reservadas e vazias'],
  emptyHint: [
    'Meetings at which nobody was in the room, since the building began scanning. Unless people scanned in both before and after, that day, a dead reader would look the same.',
    'Aulas em que não havia ninguém na sala, desde que o prédio tem leituras. Sem leituras antes e depois, no mesmo dia, um leitor com defeito daria o mesmo resultado.',
  ],
  emptyNone: ['No booked room stood empty', 'Nenhuma sala reservada ficou vazia'],
  unbooked: ['Used but not booked', 'Usadas sem reserva'],
  unbookedHint: [
    'People in a room with no meeting, apart from the 30 minutes before one and the 15 after. The stays of those who did not check out are estimated.',
    'Pessoas em uma sala sem aula, fora os 30 minutos antes e os 15 depois de cada uma. A permanência de quem não registrou a saída é estimada.',
  ],
  unbookedNone: ['No room was used without a booking', 'Nenhuma sala foi usada sem reserva'],
  smaller: ['Would fit a smaller room', 'Caberiam em sala menor'],
  smallerHint: [
    'The other room is free at all of the class’s meetings in this period, so choose dates ahead before moving it. Two classes may be offered the same room.',
    'A outra sala está livre em todas as aulas da turma neste período; escolha datas futuras antes de mudar. Duas turmas podem receber a mesma sugestão.',
  ],
  smallerNone: [
    'No class would fit a smaller room that is free',
    'Nenhuma turma caberia em uma sala menor que esteja livre',
  ],

  room: ['Room', 'Sala'],
  seats: [
    '{count, plural, one {# seat} other {# seats}}',
    '{count, plural, one {# lugar} other {# lugares}}',
  ],
  openHours: ['Hours open', 'Horas disponíveis'],
  bookedHours: ['Hours booked', 'Horas reservadas'],
  usedHours: ['Hours in use', 'Horas em uso'],
  emptyMeetings: ['Empty meetings', 'Aulas vazias'],
  outOf: ['{part, number} of {whole, number}', '{part, number} de {whole, number}'],
  unconfirmed: [
    '{count, number} may be a dead reader',
    '{count, plural, one {# pode} other {# podem}} ser falha do leitor',
  ],
  unobserved: [
    '{count, number} more before scanning began',
    'mais {count, number} antes de haver leituras',
  ],
  unbookedHours: ['Used unbooked (h)', 'Uso sem reserva (h)'],
  averageEnrolled: ['Average enrolled', 'Média de matriculados'],
  averagePresent: ['Average present', 'Média de presentes'],
  when: ['When', 'Quando'],
  class: ['Class', 'Turma'],
  enrolled: ['Enrolled', 'Matriculados'],
  evidence: ['Finding', 'Conclusão'],
  confirmed: ['Empty', 'Vazia'],
  notConfirmed: ['Empty, or a dead reader', 'Vazia, ou falha do leitor'],
  hours: ['Hours', 'Horas'],
  peak: ['Most at once', 'Pico de pessoas'],
  meetings: ['Meetings', 'Aulas'],
  smallerRoom: ['Smaller room', 'Sala menor'],
} as const;
