import { byId, placeholders, type Session } from '@catraca/platform';
import { z } from 'zod';
import { Student } from '../../campus/students/student.entity.js';
import { Class } from '../../timetable/classes/class.entity.js';
import { figureFields } from '../registers/figures.js';
import { classFields } from '../registers/register.schemas.js';
import { pupilFields } from '../rolls/roll.schemas.js';
import { Standing } from './standing.entity.js';

export const atRiskSchema = z
  .object({ id: z.string(), ...pupilFields, ...classFields, ...figureFields })
  .meta({ id: 'AtRisk' });
export type AtRisk = z.infer<typeof atRiskSchema>;

export interface RiskFilter {
  classIds: string[] | undefined;
  endsAfter: number;
  overLimit: boolean | undefined;
}

function conditionOf({
  classIds,
  endsAfter,
  overLimit,
}: RiskFilter): [sql: string, values: unknown[]] {
  const conditions = ['listed = 1 AND classEndsAt > ?'];
  if (overLimit !== undefined) conditions.push(`overLimit = ${Number(overLimit)}`);
  // The empty id keeps an empty list valid.
  const ids = classIds ? ['', ...classIds] : [];
  if (classIds) conditions.push(`classId IN ${placeholders(ids.length)}`);
  return [conditions.join(' AND '), [endsAfter, ...ids]];
}

export const cursorOf = ({ millionths, id }: Standing): string => `${millionths}_${id}`;

/** The lowest attendance first. */
export function readStandings(
  session: Session,
  filter: RiskFilter,
  limit: number,
  cursor = '0_',
): Promise<Standing[]> {
  const [where, values] = conditionOf(filter);
  const [millionths, id] = [parseInt(cursor), cursor.split('_')[1]];
  return session.select(
    Standing,
    `WHERE ${where} AND millionths >= ? AND (millionths > ? OR id > ?) ORDER BY millionths, id LIMIT ${limit}`,
    [...values, millionths, millionths, id],
  );
}

export async function countAtRisk(
  session: Session,
  filter: RiskFilter,
): Promise<{ total: number; students: number }> {
  const [where, values] = conditionOf(filter);
  const [counts] = await session.query<Record<'total' | 'students', number | string>>(
    `SELECT COUNT(*) AS total, COUNT(DISTINCT studentId) AS students FROM ${session.table(Standing)} WHERE ${where}`,
    values,
  );
  return { total: Number(counts?.total), students: Number(counts?.students) };
}

export async function standingPresenter(
  session: Session,
  standings: Standing[],
): Promise<(standing: Standing) => AtRisk> {
  const [students, classes] = await Promise.all([
    session
      .findBy(
        Student,
        'id',
        standings.map((it) => it.studentId),
        ['id', 'matricula', 'name'],
      )
      .then(byId),
    session
      .findBy(
        Class,
        'id',
        standings.map((it) => it.classId),
      )
      .then(byId),
  ]);
  return ({ id, studentId, classId, figures }) => {
    const { matricula = '', name = '' } = students.get(studentId) ?? {};
    const { code = '', name: className = '' } = classes.get(classId) ?? {};
    return { id, studentId, matricula, name, class: code, className, ...figures };
  };
}
