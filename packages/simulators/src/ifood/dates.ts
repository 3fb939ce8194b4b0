import { DAY_MS } from '../formats.js';

export const shiftDate = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

export const todayInSaoPaulo = (): string => shiftDate(new Date().toISOString(), -3 / 24);
