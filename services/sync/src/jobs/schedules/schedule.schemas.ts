import { complaint, textField, timeZoneField } from '@catraca/platform';
import { Cron } from 'croner';
import { z } from 'zod';

const NOT_CRON = complaint('not_cron', 'must be a cron expression, such as "0 6 * * *"');
const NOT_A_WINDOW = complaint('not_a_window', 'must be a duration, such as "90m" or "2h"');

function everRuns(cron: string): boolean {
  try {
    return new Cron(cron).nextRun() !== null;
  } catch {
    return false;
  }
}

export const scheduleSchema = z.strictObject({
  name: textField(64).default('default'),
  cron: z.string().max(200).refine(everRuns, NOT_CRON),
  timeZone: timeZoneField.optional().describe("The campus's by default."),
  window: z
    .string()
    .regex(/^[1-9]\d{0,4}[smhd]$/, NOT_A_WINDOW)
    .optional()
    .describe('How long a run has. Its accounts are spread over that time.'),
  input: z.record(z.string(), z.unknown()).optional(),
});

/** One schedule or several. Null brings back the connector's own. */
export const schedulesField = z
  .preprocess(
    (value) => (Array.isArray(value) ? (value as unknown[]) : [value]),
    z
      .array(scheduleSchema)
      .max(16)
      .refine(
        (schedules) => new Set(schedules.map(({ name }) => name)).size === schedules.length,
        complaint('schedule_names_repeat', 'must each have a name of their own'),
      ),
  )
  .nullable();
