import { setImmediate as nextTurn } from 'node:timers/promises';
import { placeholders, type Session } from '../session.js';
import { clearTreePage, firstTrunkOf, readTrunk, type Overflow } from './page-layout.js';

/** Half a mebibyte, which takes a few milliseconds. */
const PAGES_PER_STEP = 128;
/** SQLite keeps the page at this place for its locks, and never uses it. */
const LOCK_BYTE = 2 ** 30;
/** Past this, `clearTreePage` could take an overflow page for another kind. */
const MOST_PAGES = 2 ** 25;

export async function readPragma(session: Session, name: string): Promise<number> {
  const [row = {}] = await session.query<object>(`PRAGMA ${name}`, []);
  return Number(Object.values(row)[0]);
}

async function readPages(session: Session, numbers: number[]): Promise<Map<number, Buffer>> {
  const rows = await session.query<{ pgno: number; data: ArrayBuffer }>(
    `SELECT pgno, data FROM sqlite_dbpage WHERE pgno IN ${placeholders(numbers.length)}`,
    numbers,
  );
  return new Map(rows.map(({ pgno, data }) => [pgno, Buffer.from(data)]));
}

async function readPage(session: Session, number: number): Promise<Buffer> {
  const page = (await readPages(session, [number])).get(number);
  if (!page) throw new Error(`The database is damaged: it has no page ${number}.`);
  return page;
}

async function writeIfChanged(
  session: Session,
  number: number,
  old: Buffer,
  page: Buffer,
): Promise<void> {
  if (page.equals(old)) return;
  await session.run('UPDATE sqlite_dbpage SET data = ? WHERE pgno = ?', [page, number]);
}

/** The free pages from `first` on, each with the place where its unused bytes begin. */
async function findFreePages(
  session: Session,
  first: number,
): Promise<{ inStep: Map<number, number>; next: number }> {
  const free = { inStep: new Map<number, number>(), next: Infinity };
  const note = (number: number, unusedFrom: number): void => {
    if (number >= first + PAGES_PER_STEP) free.next = Math.min(free.next, number);
    else if (number >= first) free.inStep.set(number, unusedFrom);
  };
  let left = await readPragma(session, 'freelist_count');
  for (let number = firstTrunkOf(await readPage(session, 1)); number !== 0 && left > 0;) {
    const { next, leaves, endsAt } = readTrunk(await readPage(session, number));
    note(number, endsAt);
    for (const leaf of leaves) note(leaf, 0);
    left -= 1 + leaves.length;
    number = next;
  }
  return free;
}

async function clearOverflow(session: Session, overflow: Overflow): Promise<void> {
  let number = overflow.firstPage;
  for (let passed = 1; passed < overflow.pages; passed += 1) {
    number = (await readPage(session, number)).readUInt32BE(0);
    // A document takes thousands of pages, and SQLite never yields to the event loop by itself.
    if (passed % PAGES_PER_STEP === 0) await nextTurn();
  }
  const old = await readPage(session, number);
  await writeIfChanged(session, number, old, Buffer.from(old).fill(0, overflow.endsAt));
}

/**
 * Zeroes the unused bytes of a few pages from `first` on, and returns the page to go on from, if
 * any. Call it in a transaction, so that no page changes its kind meanwhile.
 */
export async function clearPages(
  session: Session,
  first: number,
  which: 'free' | 'all',
): Promise<number | undefined> {
  const count = await readPragma(session, 'page_count');
  if (count >= MOST_PAGES) throw new Error('The database is too large to scrub. Move it to MySQL.');
  const lockPage = LOCK_BYTE / (await readPragma(session, 'page_size')) + 1;
  const free = await findFreePages(session, first);
  const numbers = Array.from({ length: PAGES_PER_STEP }, (_, index) => first + index).filter(
    (it) => it <= count && it !== lockPage && (which === 'all' || free.inStep.has(it)),
  );
  for (const [number, old] of await readPages(session, numbers)) {
    const page = Buffer.from(old);
    const unusedFrom = free.inStep.get(number);
    if (unusedFrom !== undefined) page.fill(0, unusedFrom);
    else for (const it of clearTreePage(page, number)) await clearOverflow(session, it);
    await writeIfChanged(session, number, old, page);
  }
  const next = which === 'all' ? first + PAGES_PER_STEP : free.next;
  return next <= count ? next : undefined;
}
