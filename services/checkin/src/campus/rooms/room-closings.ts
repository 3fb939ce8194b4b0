import { clock, type Session } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** What staff last said about a room being closed. No import opens a room that they closed. */
@Entity('room_closings')
export class RoomClosing {
  /** The room's id. */
  @PrimaryColumn('varchar') id!: string;
  /** False once they have opened it again. */
  @Column('boolean') closed!: boolean;
  @Column('bigint') decidedAt!: number;
}

/** Call it with the fields that staff sent for a room, which is new or locked. */
export async function noteClosing(
  session: Session,
  roomId: string,
  { closed }: { closed?: boolean },
): Promise<void> {
  if (closed === undefined) return;
  await session.upsert(RoomClosing, [{ id: roomId, closed, decidedAt: clock.now() }]);
}
