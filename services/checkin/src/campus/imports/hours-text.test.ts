import { readHours, writeHours } from './hours-text.js';

const WEEK = 'mon,tue,wed,thu,fri';

test.each([
  ['2ª a 6ª, 7h30 às 22h', `${WEEK} 07:30-22:00`],
  ['Segunda à sexta das 08:00 às 18:00', `${WEEK} 08:00-18:00`],
  ['De segunda-feira a sexta-feira, das 7h às 22h30min.', `${WEEK} 07:00-22:30`],
  ['2a a 6a feira: 7:30h - 22:00h', `${WEEK} 07:30-22:00`],
  ['2ª-6ª 7hs as 22hs', `${WEEK} 07:00-22:00`],
  ['2º à 6º das 8 às 18 horas', `${WEEK} 08:00-18:00`],
  ['Seg. a Sex. - 07.30 até as 22.00', `${WEEK} 07:30-22:00`],
  ['SEG A SEX (8H-18H)', `${WEEK} 08:00-18:00`],
  ['dias úteis, das 8h ao meio-dia', `${WEEK} 08:00-12:00`],
  ['das 8h às 18h, de segunda a sexta', `${WEEK} 08:00-18:00`],
  ['8h-12h e 14h-18h seg a sex', `${WEEK} 08:00-12:00; ${WEEK} 14:00-18:00`],
  ['seg a sex das 8h às 12h e das 14h às 18h', `${WEEK} 08:00-12:00; ${WEEK} 14:00-18:00`],
  ['seg a sex 8h-12h; 14h-18h', `${WEEK} 08:00-12:00; ${WEEK} 14:00-18:00`],
  ['2ª a 6ª 7h às 22h e aos sábados das 8h às 12h', `${WEEK} 07:00-22:00; sat 08:00-12:00`],
  ['Seg-Sex 7h-22h / Sáb 8h-12h', `${WEEK} 07:00-22:00; sat 08:00-12:00`],
  ['Seg-Sex 7h-22h Sáb 8h-12h Dom fechado', `${WEEK} 07:00-22:00; sat 08:00-12:00`],
  ['2ª, 4ª e 6ª 19h às 22h40', 'mon,wed,fri 19:00-22:40'],
  ['terças e quintas, 18h à meia-noite', 'tue,thu 18:00-00:00'],
  ['seg/qua/sex 8-12', 'mon,wed,fri 08:00-12:00'],
  ['2ª a sábado 8h às 24h', `${WEEK},sat 08:00-24:00`],
  ['todos os dias 8h-20h; fechado aos domingos', `${WEEK},sat 08:00-20:00`],
  ['fins de semana 24 horas', 'sat,sun 00:00-24:00'],
  ['Seg a Sex entre 8h e 18h', `${WEEK} 08:00-18:00`],
  ['2 a 6 feira 8h às 18h', `${WEEK} 08:00-18:00`],
  ['2ªf a 6ªf 8h às 2h', `${WEEK} 08:00-02:00`],
  ['24h', `${WEEK},sat,sun 00:00-24:00`],
])('"%s" is %s', (text, expected) => {
  expect(writeHours(readHours(text))).toBe(expected);
});

test.each([
  'seg/sex 8h-18h',
  'seg a sex 8h às 6h',
  'seg a sex 8h às 12h e 2h às 6h',
  'seg a sex 8h-18h exceto quarta',
  'seg a sex 8h-18h, fechado 12h-13h',
  'seg a sex 8h-18h, sábado',
  'seg a sex a partir das 8h',
  'seg a sex',
  'segredo 8-18',
  '2 a 6, 8h às 18h',
  'fechado',
])('"%s" is refused rather than guessed', (text) => {
  expect(readHours(text)).toBeUndefined();
});
