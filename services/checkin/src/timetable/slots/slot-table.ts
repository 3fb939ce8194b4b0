import { complaint, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';
import { z } from 'zod';

export const SLOTS_ID = 'sigaa';

const clockField = z
  .string()
  .regex(
    /^([01]\d|2[0-3]):[0-5]\d$/,
    complaint('not_an_opening_time', 'must be a time such as 08:00'),
  );

const slotSchema = z
  .strictObject({
    slot: z
      .string()
      .regex(/^[MTN]\d$/, complaint('not_a_slot', 'must be M, T or N and a digit, such as M1')),
    starts: clockField,
    ends: clockField,
  })
  .refine(({ starts, ends }) => starts < ends, {
    path: ['ends'],
    error: complaint('hours_backwards', 'must be after the start'),
  });
export type Slot = z.infer<typeof slotSchema>;

export const slotsField = z
  .array(slotSchema)
  .min(1)
  .max(30)
  .refine(
    (slots) => new Set(slots.map((it) => it.slot)).size === slots.length,
    complaint('slot_twice', 'must not name a slot twice'),
  );

/** When each slot of a SIGAA code, such as the M1 and M2 of `24M12`, begins and ends on this campus. */
@Entity('timetable_slots')
export class SlotTable {
  @PrimaryColumn('varchar') id!: string;
  @Column('simple-json') slots!: Slot[];
  /** 0 until somebody has saved it. */
  @VersionColumn() version!: number;
}

/** Those of the Universidade de Brasília. */
const USUAL_TIMES = {
  M: '08:00-08:55 08:55-09:50 10:00-10:55 10:55-11:50 12:00-12:55',
  T: '12:55-13:50 14:00-14:55 14:55-15:50 16:00-16:55 16:55-17:50 18:00-18:55 18:55-19:50',
  N: '19:00-19:50 19:50-20:40 20:50-21:40 21:40-22:30',
};

export const USUAL_SLOTS: Slot[] = Object.entries(USUAL_TIMES).flatMap(([shift, times]) =>
  times
    .split(' ')
    .map((it, at) => ({ slot: `${shift}${at + 1}`, starts: it.slice(0, 5), ends: it.slice(6) })),
);

export async function readSlotTable(session: Session): Promise<SlotTable> {
  const [stored] = await session.findBy(SlotTable, 'id', [SLOTS_ID]);
  return stored ?? { id: SLOTS_ID, slots: USUAL_SLOTS, version: 0 };
}
