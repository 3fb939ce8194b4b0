import { CHANGEOVER_MS } from '@catraca/events';
import { complaint, MINUTE_MS, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import { z } from 'zod';

export const RULES_ID = 'campus';

/** The most that the rules can allow for coming early. */
export const EARLIEST_MS = 120 * MINUTE_MS;

export const ruleFields = {
  minimumPercentage: z.int().min(1).max(100).describe("Of a class's hours."),
  earlyMinutes: z
    .int()
    .min(0)
    .max(EARLIEST_MS / MINUTE_MS)
    .describe('How long before a meeting a scan counts for it.'),
  lateAfterMinutes: z.int().min(0).max(1440).describe('A later arrival is late, and still counts.'),
  absentAfterMinutes: z
    .int()
    .min(0)
    .max(1440)
    .nullable()
    .describe("A later arrival is an absence. So is one in a meeting's last 15 minutes."),
  excusedCounts: z.boolean().describe('Whether an excused absence counts as attended.'),
};

export const rulesChoiceSchema = z
  .strictObject(ruleFields)
  .refine((it) => (it.absentAfterMinutes ?? Infinity) >= it.lateAfterMinutes, {
    path: ['absentAfterMinutes'],
    error: complaint(
      'absent_before_late',
      'must not be less than the minutes after which one is late',
    ),
  })
  .meta({ id: 'AttendanceRulesChoice' });
export type Rules = z.infer<typeof rulesChoiceSchema>;

export const DEFAULT_RULES: Rules = {
  minimumPercentage: 75,
  earlyMinutes: 30,
  lateAfterMinutes: 15,
  absentAfterMinutes: null,
  excusedCounts: true,
};

@Entity('attendance_rules')
export class ChosenRules {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') rules!: Rules;
  @VersionColumn() version!: number;
}

export async function readRules(session: Session): Promise<ChosenRules> {
  const [chosen] = await session.findBy(ChosenRules, 'id', [RULES_ID]);
  return chosen ?? { id: RULES_ID, rules: DEFAULT_RULES, version: 0 };
}

/** How long before a meeting people may have come for it. A changeover needs its minutes under any rules. */
export async function readEarlyMs(session: Session): Promise<number> {
  return Math.max((await readRules(session)).rules.earlyMinutes * MINUTE_MS, CHANGEOVER_MS);
}
