import { clock, groupBy, newId, notFound, textField, type Session } from '@catraca/platform';
import { folded } from '../../campus/folded.js';
import { currentOf, inOrder, withDates } from './class-dates.js';
import { Class } from './class.entity.js';

export const classCodeField = textField(100);
export const classNameField = textField(200);

/** The same for codes that differ only in case, accents or spacing, which are one class. */
export const classKey = (code: string): string => folded(code.normalize()).replace(/\s+/g, '');

export function newClass(code: string, name = code): Class {
  const now = clock.now();
  const keys = { codeKey: classKey(code), sharedKey: null };
  return {
    id: newId(),
    code,
    ...keys,
    name,
    rosterTerm: null,
    createdAt: now,
    updatedAt: now,
    version: 1,
  };
}

/** Those that exist, by the `classKey` of the code given. A code that terms share is the current one's. */
export async function findClasses(session: Session, codes: string[]): Promise<Map<string, Class>> {
  const keys = codes.map(classKey);
  const classes = await session.findBy(Class, 'codeKey', keys);
  const found = new Map(classes.map((it) => [it.codeKey, it]));
  const others = keys.filter((key) => !found.has(key));
  const terms = await withDates(session, await session.findBy(Class, 'sharedKey', others));
  for (const [key, own] of groupBy(inOrder(terms), (it) => it.class.sharedKey ?? '')) {
    const current = currentOf(own, clock.now());
    if (current) found.set(key, current.class);
  }
  return found;
}

export async function getClass(session: Session, code: string): Promise<Class> {
  const [found] = (await findClasses(session, [code])).values();
  if (!found) throw notFound('class');
  return found;
}
