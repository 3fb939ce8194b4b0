import { keepPreviousData } from '@tanstack/react-query';
import { useAddressFields } from '../ui/address-state.js';

const DAY_MS = 86_400_000;
const DEFAULT_DAYS = 30;

/** What the reports are about. It lives in the address, so a report can be bookmarked and shared. */
export type Scope = Record<'from' | 'to' | 'building' | 'type' | 'roomId', string>;
export type Range = Pick<Scope, 'from' | 'to'>;

/** The last figures stay on show while the next are read, so the page does not jump. */
export const REFRESHING = { placeholderData: keepPreviousData, refetchInterval: 30_000 };

export const daysIn = ({ from, to }: Range): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export function lastDays(days: number): Range {
  const today = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return { from: dateOf(today - (days - 1) * DAY_MS), to: dateOf(today) };
}

export function useScope(): [Scope, (changes: Partial<Scope>) => void] {
  const [given, change] = useAddressFields(['from', 'to', 'building', 'type', 'roomId']);
  const usual = lastDays(DEFAULT_DAYS);
  return [{ ...given, from: given.from || usual.from, to: given.to || usual.to }, change];
}
