import { numbered, padded } from '../formats.js';
import { billOf, payDayOf } from './books.js';
import { shiftDate } from './dates.js';
import type { IfoodEntry, IfoodShop } from './entries.js';
import type { Options } from './options.js';

const SAO_PAULO = { timeZone: 'America/Sao_Paulo', utcOffset: '-03:00' };
const MANAUS = { timeZone: 'America/Manaus', utcOffset: '-04:00' };

const MONTHLY_FEE_CENTS = 13_000;
const SHORTFALL_CENTS = 1234;

const idOf = (shop: number, series: number, index: number): string =>
  `${padded(shop, 8)}-${padded(series, 4)}-4000-8000-${padded(index + 1, 12)}`;

const eventsOf = (sale: IfoodEntry): IfoodEntry[] =>
  billOf(sale).entries.map(([name, cents]) => ({
    id: sale.id,
    date: sale.date,
    cents,
    status: name,
  }));

/** One for each Wednesday of the history, of all that the week before it booked. */
function payoutsOf(
  number: number,
  events: IfoodEntry[],
  { days, hasPayoutsToCome }: Options,
  today: string,
): IfoodEntry[] {
  const due = new Map<string, number>();
  for (const { date, cents } of events) {
    const payDay = payDayOf(date);
    due.set(payDay, (due.get(payDay) ?? 0) + cents);
  }
  const yesterday = shiftDate(today, -1);
  const last = hasPayoutsToCome ? payDayOf(yesterday) : yesterday;
  return numbered(days + 10, (n) => shiftDate(today, n - 1 - days))
    .filter((date) => new Date(date).getUTCDay() === 3 && date <= last)
    .map((date, index) => ({
      id: idOf(number, 2, index),
      date,
      cents: due.get(date) ?? 0,
      status: date < today ? 'SUCCEED' : 'PENDING',
    }));
}

/** The same for the same number and options, but for the dates, which end the day before `today`. */
export function makeShop(number: number, options: Options, today: string): IfoodShop {
  const { days, salesPerWeek, emptyShopEvery } = options;
  const isEmpty = emptyShopEvery > 0 && number % emptyShopEvery === 0;
  const entries = (series: number, count: number, status: string, maxCents: number): IfoodEntry[] =>
    Array.from({ length: isEmpty ? 0 : Math.ceil(count) }, (_, index) => ({
      id: idOf(number, series, index),
      date: shiftDate(today, Math.floor((index * days) / Math.ceil(count)) - days),
      cents: 100 + ((number * 7919 + (index + 1) * 104_729 + series) % maxCents),
      status,
    }));

  const sales = entries(1, (salesPerWeek * days) / 7, 'CONCLUDED', 15_000);
  const hasOddity = (shop: number): boolean => options.hasOddities && number === shop;
  const odd = sales[Math.floor(sales.length / 2)];
  if (odd && hasOddity(1)) odd.extras = { LOYALTY_BONUS: 250 };
  const events = sales.filter((it) => it !== odd || !hasOddity(2)).flatMap(eventsOf);
  if (number % 5 === 0 && !isEmpty) {
    const date = shiftDate(today, -days);
    events.push({ id: '', date, cents: -MONTHLY_FEE_CENTS, status: 'MONTHLY_FEE' });
  }
  const settlements = isEmpty ? [] : payoutsOf(number, events, options, today);
  const short = settlements.find(({ date }) => odd && date === payDayOf(odd.date));
  if (short && hasOddity(3)) short.cents -= SHORTFALL_CENTS;

  const anticipations = entries(3, number % 3 === 1 ? days / 4 : 0, 'SUCCEED', 200_000);
  // Anticipations have no id, so this duplicate is sent exactly as its original is.
  const duplicates = anticipations.slice(0, 1).map((it) => ({ ...it, id: `${it.id}-twin` }));
  return {
    id: `${padded(number, 8)}-0000-4000-8000-000000000000`,
    name: `Restaurante São João ${number}`,
    ...(number % 4 === 0 ? MANAUS : SAO_PAULO),
    consolidatedWith: [],
    ...{ sales, events, settlements },
    anticipations: [...duplicates, ...anticipations],
  };
}
