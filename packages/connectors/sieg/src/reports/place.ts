import type { Stored } from '@catraca/connector-kit';
import type { MonthData } from '../archive/summary.js';
import type { Month } from '../months.js';
import { placeName, type Place } from '../scope.js';

/** Where a company's month was last filed, if it ever was. Older months have only their record to say. */
export async function lastPlaceOf(
  stored: Stored,
  account: string,
  month: Month,
  data: MonthData | undefined,
): Promise<Place | undefined> {
  const name = placeName(month);
  const remembered = (await stored.recall<Place>([name], account)).get(name);
  return remembered ?? (data && { folder: data.company, month });
}
