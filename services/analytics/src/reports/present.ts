import {
  DateCell,
  dateCell,
  HOUR_MS,
  MINUTE_MS,
  tableDownload,
  type Cell,
  type Page,
} from '@catraca/platform';
import type { StreamableFile } from '@nestjs/common';
import { dateOfDay, type DayRange } from '../rollups/calendar.js';
import type { Figures } from '../rollups/figures.js';
import type { Attendance, RangeQuery, Usage } from './report.schemas.js';

const rounded = (value: number): number => Math.round(value * 10_000) / 10_000;

export const toHours = (ms: number): number => rounded(ms / HOUR_MS);

export function ratio(part: number, whole: number): number | null {
  return whole > 0 ? rounded(part / whole) : null;
}

export function presentAttendance(figures: Figures): Attendance {
  return {
    visits: figures.visits,
    autoClosedVisits: figures.autoClosed,
    averageDwellMinutes: ratio(figures.dwellMs / MINUTE_MS, figures.timed),
    seatHours: toHours(figures.seatMs),
    estimatedSeatHours: toHours(figures.estimatedSeatMs),
    autoClosedSeatHours: toHours(figures.autoClosedSeatMs),
  };
}

export function presentUsage(figures: Figures, students: number, openMs: number): Usage {
  const { usedMs, usedSeatMs, usedCapacityMs } = figures;
  const utilisationBy = (seatMs: number): number | null =>
    ratio(usedCapacityMs > 0 ? usedMs * (seatMs / usedCapacityMs) : 0, openMs);
  return {
    ...presentAttendance(figures),
    students,
    anonymousVisits: figures.anonymous,
    peak: figures.peak,
    refusals: figures.refusals,
    openHours: toHours(openMs),
    usedHours: toHours(usedMs),
    fullHours: toHours(figures.fullMs),
    frequency: ratio(usedMs, openMs),
    occupancy: ratio(usedSeatMs, usedCapacityMs),
    utilisation: utilisationBy(usedSeatMs),
    estimatedUtilisation: utilisationBy(figures.estimatedUsedSeatMs),
  };
}

type Row = Record<string, Cell>;

export interface Report {
  columns: string[];
  rows: Row[];
  total?: Attendance;
}

export type Reply = StreamableFile | (Page<Row> & { from: string; to: string; total?: Attendance });

/** A row that has times also has the zone in which a file shows them. */
function cellOf(row: Row, column: string): Cell {
  if (column === 'date') return new DateCell(row.date as string);
  const isTime = column === 'startsAt' || column === 'endsAt';
  return isTime ? dateCell(row[column] as string, row.timeZone as string) : row[column];
}

export function toReply(
  name: string,
  { columns, rows, total }: Report,
  range: DayRange,
  { format, limit, cursor }: RangeQuery,
): Reply {
  const [from, to] = [dateOfDay(range.from), dateOfDay(range.to)];
  if (format !== 'json') {
    const cells = rows.map((row) => columns.map((column) => cellOf(row, column)));
    return tableDownload(`${name}-${from}-${to}`, format, [columns, ...cells]);
  }
  const end = Number(cursor ?? 0) + limit;
  const nextCursor = end < rows.length ? String(end) : null;
  return { from, to, total, items: rows.slice(end - limit, end), nextCursor };
}
