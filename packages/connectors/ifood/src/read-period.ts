import { defineAction, parseInput, words, z } from '@catraca/connector-kit';
import { daysIn, today } from './dates.js';
import { fields } from './labels.js';
import { inputSchema, rangeSchema, type IfoodActionContext } from './settings.js';

/** What a report offers for the days that it lacks. */
export const readPeriod = defineAction({
  name: 'read-period',
  label: words('Read a period', 'Ler um período'),
  roles: ['operator'],
  input: rangeSchema.safeExtend({ onlyMissing: inputSchema.shape.onlyMissing }),
  output: fields({ status: z.enum(['started']), job: z.string().meta({ 'x-job': true }) }),
  async run(context: IfoodActionContext, { from, to, onlyMissing }) {
    const date = today(context.settings.timeZone);
    const isPast = to !== undefined && to < date;
    const first = from && from < date ? from : undefined;
    const exact = parseInput(inputSchema, { from: first, to: isPast ? to : first && date });
    // Only a job that is given no dates reads the payouts still to come.
    const untilNow = { days: first ? daysIn({ from: first, to: date }) : undefined };
    const job = await context.startJob({ ...(isPast ? exact : untilNow), onlyMissing });
    return { status: 'started', job };
  },
});
