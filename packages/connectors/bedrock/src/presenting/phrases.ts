import { words, type Language, type Message } from '@catraca/connector-kit';
import { WARNINGS_IN_PORTUGUESE } from '@catraca/connector-kit/document-text';
import portuguese from '../pt-BR.json' with { type: 'json' };

export const PHRASES = {
  report: words('report', 'relatorio'),
  request: words('Request', 'Pedido'),
  analysedCount: words(
    '{analysed} of {documents} documents were analysed in full.',
    'Documentos analisados por inteiro: {analysed} de {documents}.',
  ),
  stoppedAtCap: words(
    'The job stopped at its spending cap.',
    'A análise parou ao atingir o teto de gastos.',
  ),
  searched: words(
    'It rests on the passages that best match the question, not on every document.',
    'Baseia-se nos trechos mais ligados à pergunta, e não em todos os documentos.',
  ),
  summary: words('Executive summary', 'Resumo executivo'),
  noSummary: words(
    "Not written: the job's failures say why.",
    'Não foi escrito: as falhas da análise dizem o motivo.',
  ),
  noFindings: words('No findings.', 'Nada foi encontrado.'),
  none: words('None.', 'Nada consta.'),
  dates: words('Dates', 'Datas'),
  amounts: words('Amounts', 'Valores'),
  deadlines: words('Deadlines', 'Prazos'),
  date: words('Date', 'Data'),
  amount: words('Amount', 'Valor'),
  currency: words('Currency', 'Moeda'),
  deadline: words('Deadline', 'Prazo'),
  facts: words('Other findings', 'Outros achados'),
  themes: words('Themes', 'Temas'),
  theme: words('Theme', 'Tema'),
  otherTheme: words('Other', 'Outros'),
  findings: words('Findings', 'Achados'),
  finding: words('Finding', 'Achado'),
  number: words('No.', 'Nº'),
  source: words('Source', 'Fonte'),
  quote: words('Quote', 'Trecho citado'),
  uncited: words('Uncited', 'Sem citação'),
  notFound: words('Not found in the document: “{quote}”', 'Não consta do documento: “{quote}”'),
  coverage: words('Coverage', 'Cobertura'),
  document: words('Document', 'Documento'),
  status: words('Status', 'Situação'),
  passagesAnalysed: words('Passages analysed', 'Trechos analisados'),
  someOf: words('{some} of {all}', '{some} de {all}'),
  reason: words('Reason', 'Motivo'),
  analysed: words('analysed', 'analisado'),
  partly_analysed: words('partly analysed', 'analisado em parte'),
  not_analysed: words('not analysed', 'não analisado'),
  unreadable: words('unreadable', 'ilegível'),
  answer: words('Answer', 'Resposta'),
  citations: words('Citations', 'Citações'),
  citesNothing: words(
    'The answer cites no passage. Check it against the documents.',
    'A resposta não cita nenhum trecho. Confira-a nos documentos.',
  ),
  notRead: words('Not read', 'O que não foi lido'),
  what: words('What', 'O que ficou de fora'),
  tokens: words('Tokens', 'Consumo, em tokens'),
  input: words('Input', 'Lidos'),
  output: words('Output', 'Escritos'),
  unconfirmed: words('Unconfirmed', 'Não confirmados'),
  cap: words('Cap', 'Teto'),
  section: words('Section', 'Seção'),
  asWritten: words('As written', 'Como consta'),
  text: words('Text', 'Texto'),
  place: words('Place', 'Local'),
  documentDeleted: words(
    'The document is no longer in the project, so only the quote is shown.',
    'O documento não está mais no projeto, por isso só aparece o trecho citado.',
  ),
  documentReplaced: words(
    'The document has been replaced since, so only the quote is shown.',
    'O documento foi substituído depois, por isso só aparece o trecho citado.',
  ),
  quoteMissing: words(
    'The document does not hold what the model cited. The part that it was shown begins like this.',
    'O que o modelo citou não consta do documento. A parte que ele leu começa assim.',
  ),
};
export type Phrase = keyof typeof PHRASES;

const UNITS: Record<string, string> = { page: 'página', paragraph: 'parágrafo', line: 'linha' };
const MESSAGES: Record<string, string> = { ...WARNINGS_IN_PORTUGUESE, ...portuguese };

type Values = Record<string, unknown>;

/** Says a report's own words in one language. */
export class Speaker {
  constructor(readonly language: Language = 'en') {}

  say(phrase: Phrase, values: Values = {}): string {
    const { en, pt = en } = PHRASES[phrase];
    return this.fill(this.language === 'pt' ? pt : en, values);
  }

  number(value: number): string {
    return this.language === 'pt' ? value.toLocaleString('pt-BR') : String(value);
  }

  /** Such as "pages 3-4". */
  place(place: string): string {
    if (this.language === 'en') return place;
    return place.replace(/^(page|paragraph|line)/, (unit) => UNITS[unit] ?? unit);
  }

  /** Why some of a document was not read. One with no code, from an earlier release, stays English. */
  warning({ code, text, params }: Message): string {
    const line = MESSAGES[code];
    if (this.language === 'en' || line === undefined) return text;
    if (code !== 'unread_at') return this.fill(line, params);
    const { what, unit, places, count } = params as Values;
    const where = this.place(`${String(unit)}${count === 1 ? '' : 's'} ${String(places)}`);
    return `${this.warning(what as Message)} (${where})`;
  }

  private fill(line: string, values: Values): string {
    return line.replace(/\{(\w+)(?:, number)?\}/g, (_, name: string) => {
      const value = values[name];
      return typeof value === 'number' ? this.number(value) : String(value);
    });
  }
}
