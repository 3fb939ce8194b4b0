export const reports = {
  title: ['Reports', 'Relatórios'],
  description: [
    'How the rooms were used, by each room’s own clock.',
    'Como as salas foram usadas, no horário de cada uma.',
  ],
  empty: ['No visits to report', 'Nenhuma visita para mostrar'],
  emptyHint: [
    'Nobody checked in to these rooms in this period. Try a longer one, or other rooms.',
    'Ninguém entrou nestas salas neste período. Tente um período maior ou outras salas.',
  ],

  period: ['Period', 'Período'],
  lastDays: ['Last {days, number} days', 'Últimos {days, number} dias'],
  otherDates: ['Other dates', 'Outras datas'],
  from: ['From', 'De'],
  to: ['To', 'Até'],
  badRange: [
    'The period must end on or after its first day, and last at most ten years.',
    'O período deve terminar no dia em que começa ou depois, e durar até dez anos.',
  ],
  all: ['All', 'Todos'],
  building: ['Building', 'Prédio'],
  noBuilding: ['No building', 'Sem prédio'],
  type: ['Type', 'Tipo'],
  room: ['Room', 'Sala'],

  visits: ['Visits', 'Visitas'],
  students: ['Students', 'Alunos'],
  seatHours: ['Seat hours', 'Horas de uso'],
  averageDwellMinutes: ['Average stay (min)', 'Permanência (min)'],
  peak: ['Most at once', 'Pico de pessoas'],
  refusals: ['Turned away', 'Recusas por lotação'],
  frequency: ['Time in use', 'Tempo em uso'],
  occupancy: ['Seats taken', 'Lugares ocupados'],
  utilisation: ['Utilisation', 'Utilização'],

  timeline: ['Timeline', 'Linha do tempo'],
  day: ['Day by day.', 'Dia a dia.'],
  week: ['Week by week, from Monday.', 'Semana a semana, a partir de segunda-feira.'],
  month: ['Month by month.', 'Mês a mês.'],
  date: ['Date', 'Data'],
  figure: ['Figure', 'Indicador'],
  asTable: ['Table', 'Tabela'],
  asChart: ['Chart', 'Gráfico'],
  chartDescription: [
    '{figure} over time, as bars. The Table button gives the numbers.',
    '{figure} ao longo do tempo, em barras. O botão Tabela mostra os números.',
  ],

  heatmap: ['Busy hours', 'Horários de movimento'],
  heatmapHint: [
    'People inside on average, by weekday and hour.',
    'Média de pessoas presentes, por dia da semana e hora.',
  ],
  hour: ['{hour, number}:00', '{hour, number}h'],

  ranking: ['Ranking', 'Classificação'],
  rankingHint: [
    'Utilisation is the share of opening hours in use, times the share of seats then taken.',
    'Utilização é a parte do horário em uso, vezes a parte dos lugares então ocupados.',
  ],
  grouping: ['Grouping', 'Agrupamento'],
  byRoom: ['By room', 'Por sala'],
  byBuilding: ['By building', 'Por prédio'],
  byType: ['By type', 'Por tipo'],
  order: ['Order', 'Ordem'],
  oversubscribed: ['Most crowded first', 'Mais disputadas'],
  underused: ['Least used first', 'Menos usadas'],
  name: ['By name', 'Por nome'],
  restInFile: ['The Excel file has the rest.', 'O arquivo do Excel tem o restante.'],

  estimatedPart: ['of which {part} estimated', 'sendo {part} por estimativa'],
  estimatedPoints: [
    'of which {points, plural, one {# point} other {# points}} estimated',
    'sendo {points, plural, one {# ponto} other {# pontos}} por estimativa',
  ],
  estimatedShare: ['{share, number, percent} estimated', '{share, number, percent} por estimativa'],
  heatmapEstimate: [
    '{share, number, percent} of this time is estimated. A ~ marks an hour that is mostly so.',
    '{share, number, percent} deste tempo é estimado. O sinal ~ marca as horas em que a maior parte é estimada.',
  ],
  measured: ['Measured', 'Medido'],
  estimated: ['Estimated', 'Estimado'],
  estimateHint: [
    'Some people did not check out. Each is counted until their class ends, or for the room’s typical stay, which is an estimate.',
    'Algumas pessoas não registraram a saída. Cada uma conta até o fim da sua aula ou pela permanência típica da sala, o que é uma estimativa.',
  ],
} as const;
