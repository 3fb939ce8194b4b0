import { asksForEverything, EXHAUSTIVE_WORDING } from './wording.js';

test.each([
  ...['exaustivamente', 'exaustivo', 'integralidade', 'integralmente', 'na íntegra'],
  ...['todos os arquivos', 'processo completo', 'analisando todos', 'análise completa'],
  ...['análise total', 'em sua totalidade', 'NA INTEGRA', 'Analise\n  Completa'],
  ...['ana\u0301lise total', 'exhaustively', 'in its entirety', 'all the files', 'full analysis'],
])('"%s" asks for everything', (phrase) => {
  expect(asksForEverything(`Leia (${phrase}), por favor`, EXHAUSTIVE_WORDING)).toBe(true);
});

test.each(['análise normal', 'Quem trabalha na integração?', 'Install files'])(
  '"%s" does not',
  (question) => expect(asksForEverything(question, EXHAUSTIVE_WORDING)).toBe(false),
);
