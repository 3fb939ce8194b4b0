import type { Handler } from '@catraca/events';
import { SyncHour } from '../facts/entities.js';
import { keepNewest } from './keep-newest.js';

export const applySyncHours: Handler<'QuotaUsed'> = async (session, events) => {
  const hours = events.map(({ subject, data }) => {
    const hour = Date.parse(data.hour);
    return { ...data, id: `${hour}_${subject}`, hour };
  });
  await keepNewest(session, SyncHour, hours);
};
