import { keepPreviousData, type UseQueryResult } from '@tanstack/react-query';
import { useResource } from '../api/queries.js';

export interface Usage {
  visits: number;
  students: number;
  seatHours: number;
  /** The estimates are parts of the totals: the time of those who did not check out. */
  estimatedSeatHours: number;
  estimatedUtilisation: number | null;
  averageDwellMinutes: number | null;
  peak: number;
  refusals: number;
  frequency: number | null;
  occupancy: number | null;
  utilisation: number | null;
}

export interface Report<Row> {
  total: Usage;
  items: Row[];
  nextCursor: string | null;
}

/** The last figures stay on show while the next are read, so the page does not jump. */
export function useReport<Row>(path: string): UseQueryResult<Report<Row>> {
  return useResource<Report<Row>>(path, {
    placeholderData: keepPreviousData,
    refetchInterval: 30_000,
  });
}
