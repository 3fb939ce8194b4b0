import { useSearchParams } from 'react-router';

const DAY_MS = 86_400_000;
const DEFAULT_DAYS = 30;

/** What the reports are about. It lives in the address, so a report can be bookmarked and shared. */
export type Scope = Record<'from' | 'to' | 'building' | 'type' | 'roomId', string>;
export type Range = Pick<Scope, 'from' | 'to'>;

export const daysIn = ({ from, to }: Range): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;

export function lastDays(days: number): Range {
  const today = Date.now() - new Date().getTimezoneOffset() * 60_000;
  const dateOf = (time: number): string => new Date(time).toISOString().slice(0, 10);
  return { from: dateOf(today - (days - 1) * DAY_MS), to: dateOf(today) };
}

export function useScope(): [Scope, (changes: Partial<Scope>) => void] {
  const [params, setParams] = useSearchParams();
  const usual = lastDays(DEFAULT_DAYS);
  const scope = {
    from: params.get('from') ?? usual.from,
    to: params.get('to') ?? usual.to,
    building: params.get('building') ?? '',
    type: params.get('type') ?? '',
    roomId: params.get('roomId') ?? '',
  };
  function change(changes: Partial<Scope>): void {
    // `params` is as of the last render, which a quick second change can beat.
    const current = new URLSearchParams(location.hash.split('?')[1]);
    const all = Object.entries({ ...Object.fromEntries(current), ...changes });
    setParams(Object.fromEntries(all.filter(([, value]) => value)), { replace: true });
  }
  return [scope, change];
}
