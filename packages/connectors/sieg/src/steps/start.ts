import { join } from 'node:path';
import { clock, done, fail, fileSize, message, type Outcome } from '@catraca/connector-kit';
import { readTaxId } from '@catraca/connector-kit/fiscal';
import { copyTask } from '../adoption/copy.js';
import { awaitsAdoption, HAS_FOUND } from '../adoption/found.js';
import { folderName, reportPath, summaryPath } from '../archive/layout.js';
import { isClosed, MAX_ATTEMPTS, type MonthData } from '../archive/summary.js';
import { openMonths, type Month } from '../months.js';
import { TYPES } from '../roles.js';
import { placeName, type Place, type Scope } from '../scope.js';
import type { SiegTask } from '../settings.js';
import { checkTasks } from './check-tasks.js';

const UNCLOSED = 'unclosed months';

/** A head office and its branches often share a name. The first keeps it; others add their number. */
async function folderOf(task: SiegTask, taxId: string): Promise<string> {
  const { name } = task.account;
  const wanted = folderName((typeof name === 'string' && name.trim()) || taxId);
  const isOwn = await task.files.reserve(join(task.settings.archiveDir, wanted), taxId);
  return isOwn ? wanted : `${wanted} ${taxId}`;
}

/** A report or a summary that is there before the month's first run is the office's own. */
async function placeOf(task: SiegTask, place: Place, last: MonthData | undefined): Promise<Place> {
  const known = await task.memory.recall<Place>(placeName(place.month));
  if (known?.folder === place.folder) return known;
  if (last?.company === place.folder) return place;
  const paths = [summaryPath(place), ...TYPES.map((type) => reportPath(place, type))];
  const sizes = await Promise.all(paths.map((it) => fileSize(join(task.settings.archiveDir, it))));
  return { ...place, isShared: sizes.some((size) => size !== undefined) };
}

/** Starts the months that were asked for, and those that earlier runs left open. */
export async function start(task: SiegTask): Promise<Outcome> {
  const { account, input, memory, settings } = task;
  const reading = readTaxId(account.id);
  const isAsked = !input.companies || ('id' in reading && input.companies.includes(reading.id));
  if (input.importedUntil || !isAsked) return done();
  if ('problem' in reading) {
    const text = `Accounts must be companies, and the id "${account.id}" ${reading.problem.text}`;
    throw fail(message('sieg_not_a_company', text, { id: account.id, problem: reading.problem }));
  }
  if (await awaitsAdoption(task)) {
    const text = 'Adopt the existing archive first, or its documents would be imported again';
    throw fail(message('sieg_adopt_first', text));
  }
  const [taxId, folder] = [reading.id, await folderOf(task, reading.id)];

  const asked = input.months ?? openMonths(clock.now(), settings.recheckUntilDay);
  const known = [...new Set([...asked, ...((await memory.recall<Month[]>(UNCLOSED)) ?? [])])];
  const records = await memory.records<MonthData>('month', known);
  const last = new Map(records.map(({ key, data }) => [key, data]));
  const months = known.filter((month) => {
    const data = last.get(month);
    return asked.includes(month) || (data && !isClosed(data.state) && data.attempts < MAX_ATTEMPTS);
  });
  const places = await Promise.all(
    months.map((month) => placeOf(task, { folder, month }, last.get(month))),
  );
  const hasFound = await memory.recall<boolean>(HAS_FOUND);
  return done({
    remember: {
      [UNCLOSED]: months,
      ...Object.fromEntries(places.map((place) => [placeName(place.month), place])),
    },
    next: places.flatMap((place) => {
      const scope: Scope = { ...place, taxId, attempt: (last.get(place.month)?.attempts ?? 0) + 1 };
      return hasFound ? copyTask(scope) : checkTasks(settings, scope);
    }),
  });
}
