import type { DayRange } from './calendar.js';

/** Each room has rollups of this many days, so that any year is about twenty rows. */
export const SPANS = [64, 8, 1] as const;
const PARTS_PER_BLOCK = 8;

/** `span` days in a row, starting on a multiple of `span`. */
export interface Block {
  span: number;
  day: number;
}

export const rollupId = (roomId: string, { span, day }: Block): string =>
  `${roomId}:${span}:${day}`;

export function blocksCovering({ from, to }: DayRange): Block[] {
  const blocks: Block[] = [];
  for (let day = from; day <= to;) {
    const span = SPANS.find((it) => day % it === 0 && day + it - 1 <= to) ?? 1;
    blocks.push({ span, day });
    day += span;
  }
  return blocks;
}

export function blocksHolding(days: number[], span: number): Block[] {
  const firstDays = new Set(days.map((day) => Math.floor(day / span) * span));
  return [...firstDays].map((day) => ({ span, day }));
}

export function partsOf(block: Block): Block[] {
  const span = block.span / PARTS_PER_BLOCK;
  return Array.from({ length: PARTS_PER_BLOCK }, (_, n) => ({ span, day: block.day + n * span }));
}
