import {
  clock,
  message,
  WEEK_MS,
  words,
  type ReportContext,
  type ReportNotice,
} from '@catraca/connector-kit';
import { awaitsAdoption } from '../adoption/found.js';
import {
  LAST_CHANGE,
  LAST_READING,
  type LastChange,
  type LastReading,
} from '../companies/spreadsheet.js';
import { inBrasilia } from '../months.js';
import type { Settings } from '../settings.js';

const ADOPT_FIRST = words(
  'The existing archive has not been adopted yet. Nothing is fetched until it is.',
  'O arquivo existente ainda não foi adotado. Nada é baixado antes disso.',
);

function timesOf(at: number): [en: string, pt: string] {
  const time = inBrasilia(at);
  return [time.toFormat('yyyy-MM-dd HH:mm'), time.toFormat('dd/MM/yyyy HH:mm')];
}

function readingNotices({ at, problem, rejectedRows, held }: LastReading): ReportNotice[] {
  const [en, pt] = timesOf(at);
  const texts = [
    problem &&
      message(
        'sieg_list_unread',
        `The spreadsheet of companies could not be read on ${en}, so the last list was kept. ${problem.text}`,
        { time: pt, problem },
      ),
    rejectedRows &&
      words(
        `Rows of the spreadsheet of companies that cannot be used: ${rejectedRows}. The last job’s failures name them.`,
        `Linhas da planilha de empresas que não podem ser usadas: ${rejectedRows}. Elas estão nas falhas da última tarefa.`,
      ),
    held &&
      words(
        `Companies missing from the spreadsheet, and kept until those rows are mended: ${held}.`,
        `Empresas ausentes da planilha, mantidas até que essas linhas sejam corrigidas: ${held}.`,
      ),
  ];
  return texts.flatMap((text) => (text ? [{ text }] : []));
}

function changeNotices({ at, came, went }: LastChange): ReportNotice[] {
  if (clock.now() - at > WEEK_MS) return [];
  const [en, pt] = timesOf(at);
  const text = words(
    `The companies changed on ${en}. Came: ${came}. Went: ${went}.`,
    `As empresas mudaram em ${pt}. Entraram: ${came}. Saíram: ${went}.`,
  );
  return [{ text, link: { report: 'company-changes' } }];
}

/** What stands above the grid. */
export async function officeNotices(context: ReportContext<Settings>): Promise<ReportNotice[]> {
  const remembered = await context.stored.recall([LAST_READING, LAST_CHANGE]);
  const reading = remembered.get(LAST_READING) as LastReading | undefined;
  const isStillRead = !reading?.isFromSetting || context.settings.companiesFrom;
  const change = remembered.get(LAST_CHANGE) as LastChange | undefined;
  return [
    ...((await awaitsAdoption(context)) ? [{ text: ADOPT_FIRST, link: { action: 'adopt' } }] : []),
    ...(reading && isStillRead ? readingNotices(reading) : []),
    ...(change ? changeNotices(change) : []),
  ];
}
