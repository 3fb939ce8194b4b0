const NO_FIGURES = {
  visits: 0,
  autoClosed: 0,
  anonymous: 0,
  /** The visits whose end somebody saw. `dwellMs` is how long they lasted. */
  timed: 0,
  dwellMs: 0,
  seatMs: 0,
  autoClosedSeatMs: 0,
  estimatedSeatMs: 0,
  refusals: 0,
  peak: 0,
  /** The time with anybody in. This and the figures below count only opening hours. */
  usedMs: 0,
  usedSeatMs: 0,
  estimatedUsedSeatMs: 0,
  usedCapacityMs: 0,
  fullMs: 0,
};

/** What a room did in some days. All but `peak` add up. */
export type Figures = typeof NO_FIGURES;

/** By hour of the clock. */
export interface Hours {
  visits: number[];
  seatMs: number[];
  estimatedSeatMs: number[];
}

export const noFigures = (): Figures => ({ ...NO_FIGURES });

const SUMS = (Object.keys(NO_FIGURES) as (keyof Figures)[]).filter((name) => name !== 'peak');

export function sumFigures(parts: Figures[]): Figures {
  const total = noFigures();
  for (const name of SUMS) total[name] = parts.reduce((sum, part) => sum + part[name], 0);
  total.peak = parts.reduce((most, { peak }) => Math.max(most, peak), 0);
  return total;
}

export function sumHours(parts: Hours[]): Hours {
  const sums = (name: keyof Hours): number[] =>
    Array.from({ length: 24 }, (_, hour) =>
      parts.reduce((sum, part) => sum + (part[name][hour] ?? 0), 0),
    );
  return {
    visits: sums('visits'),
    seatMs: sums('seatMs'),
    estimatedSeatMs: sums('estimatedSeatMs'),
  };
}
