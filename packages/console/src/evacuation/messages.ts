import { catalogue } from '../i18n/catalogue.js';

export const evacuation = catalogue({
  title: ['Evacuation list', 'Lista de evacuação'],
  summary: [
    '{place}: {count, plural, one {# person} other {# people}} on {time}',
    '{place}: {count, plural, =1 {# pessoa} other {# pessoas}} em {time}',
  ],
  campus: ['Whole campus', 'Todo o campus'],
  noBuilding: ['There is no such building.', 'Prédio não encontrado.'],
  print: ['Print', 'Imprimir'],
  refresh: ['Refresh', 'Atualizar'],
  nobody: ['Nobody is checked in', 'Ninguém com entrada registrada'],
  caveat: [
    'It lacks anyone who did not scan, or scanned at a kiosk that is offline, and may list people who left without scanning. Ticks stay on this device.',
    'Não inclui quem não registrou a entrada ou usou um totem sem rede, e pode incluir quem saiu sem registrar. As marcações ficam só neste aparelho.',
  ],
  age: ['Updated {age}', 'Atualizada {age}'],
  justNow: ['just now', 'agora mesmo'],
  notRefreshed: [
    'The list could not be refreshed, so this is the one kept on this device. Whoever came in since is not on it.',
    'Não foi possível atualizar a lista; esta é a guardada neste aparelho. Quem entrou depois não aparece.',
  ],
  notBegun: ['Nobody is ticked yet.', 'Ninguém foi marcado ainda.'],
  began: ['This roll call began {age}.', 'Esta chamada começou {age}.'],
  clear: ['Start a new roll call', 'Começar nova chamada'],
  clearConsequence: [
    'Every tick on this device is removed, in all buildings.',
    'Todas as marcações deste aparelho são apagadas, em todos os prédios.',
  ],
  unaccounted: ['Unaccounted for', 'Não localizados'],
  found: ['Accounted for', 'Localizados'],
  onlyUnaccounted: ['Hide those ticked', 'Ocultar os marcados'],
  search: ['Find by name, matrícula or room', 'Buscar por nome, matrícula ou sala'],
  noMatch: ['Nobody on this list matches', 'Ninguém desta lista corresponde à busca'],
  items: ['Inside', 'Presentes'],
  mayBeInside: ['May be inside', 'Talvez presentes'],
  mayBeInsideHint: [
    'Their visit has ended, but nobody saw them leave. The time is of their last scan.',
    'A visita terminou, mas ninguém os viu sair. O horário é o da última leitura.',
  ],
});
