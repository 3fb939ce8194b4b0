import {
  scalarText,
  type DayTotal,
  type IndexEntry,
  type RecordIndex,
} from '@catraca/connector-kit';
import { amountsOfSale, nameOfEntry, sumsUnder, type Sums } from './amounts.js';
import { ENTRY_NAMES, payoutState, type PayoutState } from './codes.js';
import { dateOf, mondayOf } from './dates.js';
import { objectAt, saleOfEvent, type Entry } from './records.js';

// Reports read only the daily sums, so whatever they group by is put in the names of the amounts.

interface Indexed {
  key: string;
  data: Entry;
}

/** Empty if it is not known. */
function weekFrom(value: unknown): string {
  const date = dateOf(value);
  return date ? mondayOf(date) : '';
}

const sale = ({ key, data }: Indexed): IndexEntry => ({
  date: data.date,
  search: [key, scalarText(data.shortId)],
  amounts: amountsOfSale(data),
});

/** Each has an amount of its own, since one that covers several shops may be stored under each. */
function settlement({ key, data }: Indexed): IndexEntry {
  const sharing = data.consolidatedMerchants ? 'shared' : 'own';
  const parts = [payoutState(data.status), weekFrom(data.startDateCalculation), sharing, key];
  return {
    date: data.date,
    search: [key, scalarText(data.transactionId)],
    amounts: { [`payout ${parts.join(' ')}`]: data.cents.amount },
  };
}

export interface Payout {
  key: string;
  date: string | null;
  cents: number;
  state: PayoutState;
  /** The Monday of the week that it pays for, or empty. */
  week: string;
  /** Whether it covers other shops too. */
  isShared: boolean;
}

export function payoutsIn(days: DayTotal[]): Payout[] {
  return days.flatMap(({ date, amounts }) =>
    sumsUnder('payout', amounts).map(([name, cents]) => {
      const [state, week = '', sharing, ...key] = name.split(' ');
      const isShared = sharing === 'shared';
      return { key: key.join(' '), date, cents, state: state as PayoutState, week, isShared };
    }),
  );
}

function anticipation({ data }: Indexed): IndexEntry {
  const { originalPaymentAmount: original, feeAmount, anticipatedPaymentAmount } = data.cents;
  const fee = Math.abs(feeAmount ?? 0);
  const received = anticipatedPaymentAmount ?? (original ?? fee) - fee;
  const ofWeek = { [`week ${weekFrom(data.startDateCalculation)}`]: original ?? received + fee };
  const amounts: Record<PayoutState, Sums> = {
    paid: { anticipated: received, anticipationFees: -fee, ...ofWeek },
    toBePaid: { toBeAnticipated: received, ...ofWeek },
    failed: {},
  };
  return { date: data.date, amounts: amounts[payoutState(data.status)] };
}

/** One that bears on a payout is summed by its week and the day on which it is expected. */
function event({ data }: Indexed): IndexEntry {
  const name = nameOfEntry(data.name);
  const cents = data.cents.amount;
  const week = weekFrom(dateOf(objectAt(data, 'period').beginDate) ?? data.date);
  const expected = dateOf(objectAt(data, 'settlement').expectedDate) ?? '';
  const due = { [`impact ${name}`]: cents, [`due ${week} ${expected}`]: cents };
  return {
    date: data.date,
    search: [name, ENTRY_NAMES[name]?.en, ENTRY_NAMES[name]?.pt, saleOfEvent(data)],
    amounts: data.hasTransferImpact === true ? due : { [`aside ${name}`]: cents },
  };
}

export const recordIndex: RecordIndex = {
  version: 1,
  kinds: { sale, settlement, anticipation, event },
};
