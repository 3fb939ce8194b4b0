import { clock, message, type Config, type Done, type Message } from '@catraca/connector-kit';
import { readCompanies } from '@catraca/connector-kit/fiscal';
import { ListError, loadList, placeOf } from '@catraca/connector-kit/lists';
import { inBrasilia } from '../months.js';
import type { Secrets, Settings, SiegTask } from '../settings.js';
import type { Company } from './company.js';
import { compare, type Change, type CompanyChange, type CompanyList } from './compare.js';

// All three are remembered by the default account.
const LAST_LIST = 'last list';
export const LAST_READING = 'last reading';
export const LAST_CHANGE = 'last change';

export interface LastReading {
  at: number;
  /** A setting that has been removed since leaves nothing to warn of. */
  isFromSetting: boolean;
  /** Why it could not be used at all. */
  problem?: Message;
  rejectedRows?: number;
  held?: number;
}

export interface LastChange {
  at: number;
  came: number;
  went: number;
}

/** The data of a `company-change` record. */
export type DatedChange = CompanyChange & { at: string };

type Result = Omit<Done, 'kind'>;

const SPREADSHEET = message('sieg_task_spreadsheet', 'spreadsheet of companies');

export const spreadsheetOf = ({
  settings,
  secrets,
}: Config<Settings, Secrets>): string | undefined =>
  secrets.companiesFrom ?? settings.companiesFrom;

const readingBy = ({ secrets }: SiegTask): LastReading => ({
  at: clock.now(),
  isFromSetting: !secrets.companiesFrom,
});

function unreadable(task: SiegTask, problem: Message, rejected: Result['rejected'] = []): Result {
  const text = `The last list of companies was kept. ${problem.text}`;
  const cause = message('sieg_list_kept', text, { problem });
  const reading: LastReading = { ...readingBy(task), problem };
  return {
    rejected: [{ label: SPREADSHEET, cause }, ...rejected],
    remember: { [LAST_READING]: reading },
  };
}

async function follow(task: SiegTask, companies: Company[], read: CompanyList): Promise<Result> {
  const last = await task.memory.recall<CompanyList>(LAST_LIST);
  const { changes, removed, held, list } = compare(companies, read, last);
  const those = (...kinds: Change[]): CompanyChange[] =>
    changes.filter(({ change }) => kinds.includes(change));
  const [at, came, went] = [clock.now(), those('came').length, those('went').length];
  const time = inBrasilia(at).toFormat("yyyy-MM-dd'T'HH:mm:ssZZ");
  return {
    accounts: those('came', 'renamed').map(({ taxId, name }) => ({
      id: taxId,
      name,
      listed: true,
    })),
    removedAccounts: removed,
    records: changes.map((change) => ({
      kind: 'company-change',
      key: `${task.job.id} ${change.taxId}`,
      data: { ...change, at: time } satisfies DatedChange,
    })),
    remember: {
      [LAST_LIST]: list,
      [LAST_READING]: {
        ...readingBy(task),
        rejectedRows: read.rejectedRows,
        held,
      } satisfies LastReading,
      ...(came + went > 0 && { [LAST_CHANGE]: { at, came, went } satisfies LastChange }),
    },
    counts: {
      'companies.listed': read.rows.length,
      'companies.came': came,
      'companies.went': went,
    },
  };
}

/** Makes the accounts follow the spreadsheet. It is the user's own file, and costs no quota. */
export async function readSpreadsheet(
  task: SiegTask,
  source: string,
  companies: Company[],
): Promise<Result> {
  let list;
  try {
    list = await readCompanies(await loadList(source));
  } catch (error) {
    if (error instanceof ListError) return unreadable(task, error.said);
    throw error;
  }
  const rejected = list.rejected.map((row) => {
    const place = placeOf(row, list);
    const label = message('sieg_task_row', `spreadsheet of companies, ${place.text}`, { place });
    return { label, cause: row.problem };
  });
  if (list.items.length === 0) {
    return unreadable(task, message('sieg_no_usable_row', 'No row can be used.'), rejected);
  }
  const result = await follow(task, companies, { rows: list.items, rejectedRows: rejected.length });
  const skipped = list.skippedRows.length;
  const counts = { ...result.counts, ...(skipped > 0 && { 'companies.skippedRows': skipped }) };
  return { ...result, rejected, counts };
}
