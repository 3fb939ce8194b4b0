import { clock, newId, notFound, textField, type Session } from '@catraca/platform';
import { folded } from '../../campus/folded.js';
import { Class } from './class.entity.js';

export const classCodeField = textField(100);
export const classNameField = textField(200);

/** The same for codes that differ only in case, accents or spacing, which are one class. */
export const classKey = (code: string): string => folded(code.normalize()).replace(/\s+/g, '');

export function newClass(code: string, name = code): Class {
  const now = clock.now();
  const codeKey = classKey(code);
  return { id: newId(), code, codeKey, name, createdAt: now, updatedAt: now, version: 1 };
}

/** Those that exist, by their `classKey`. */
export async function findClasses(session: Session, codes: string[]): Promise<Map<string, Class>> {
  const classes = await session.findBy(Class, 'codeKey', codes.map(classKey));
  return new Map(classes.map((it) => [it.codeKey, it]));
}

export async function getClass(session: Session, code: string): Promise<Class> {
  const [found] = (await findClasses(session, [code])).values();
  if (!found) throw notFound('class');
  return found;
}
