import { catalogue } from '../i18n/catalogue.js';

export const evacuation = catalogue({
  title: ['Evacuation list', 'Lista de evacuação'],
  summary: [
    '{place}: {count, plural, one {# person} other {# people}} on {time}',
    '{place}: {count, plural, =1 {# pessoa} other {# pessoas}} em {time}',
  ],
  campus: ['Whole campus', 'Todo o campus'],
  print: ['Print', 'Imprimir'],
  refresh: ['Refresh', 'Atualizar'],
  nobody: ['Nobody is checked in', 'Ninguém com entrada registrada'],
  caveat: [
    'It lacks anyone who did not scan, or scanned at a kiosk that is offline, and may list people who left without scanning.',
    'Não inclui quem não registrou a entrada ou usou um totem sem rede, e pode incluir quem saiu sem registrar.',
  ],
});
