import type { CLASS_ACCESS, EventData, OpeningHours } from '@catraca/events';
import { Column, Entity, PrimaryColumn, VersionColumn } from 'typeorm';

export const ROOM_TYPES = ['CLASSROOM', 'LABORATORY', 'AUDITORIUM', 'STUDY_ROOM'] as const;

@Entity('rooms')
export class Room {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') code!: string;
  @Column('int') capacity!: number;
  @Column('varchar') type!: (typeof ROOM_TYPES)[number];
  @Column('varchar', { nullable: true }) building!: string | null;
  @Column('varchar') timeZone!: string;
  @Column('simple-json', { nullable: true }) openingHours!: OpeningHours | null;
  @Column('boolean') closed!: boolean;
  @Column('boolean') doorCodeRequired!: boolean;
  @Column('int', { nullable: true }) seatHoldMinutes!: number | null;
  @Column('int') typicalStayMinutes!: number;
  @Column('varchar') classAccess!: (typeof CLASS_ACCESS)[number];
  /** When its timetable for the coming hours last changed, which leaves `version` alone. */
  @Column('bigint') rescheduledAt!: number;
  /** Open visits. Scans change it under the row's lock, and leave `version` alone. */
  @Column('int') occupancy!: number;
  @Column('bigint') createdAt!: number;
  @Column('bigint') updatedAt!: number;
  @VersionColumn() version!: number;
}

/** Every state that a room has had: a report on the past needs the capacity of the time. */
@Entity('room_versions')
export class RoomVersion {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') roomId!: string;
  @Column('simple-json') state!: EventData<'RoomChanged'>;
}

/** What staff last said about a room being closed. No import opens a room that they closed. */
@Entity('room_closings')
export class RoomClosing {
  /** The room's id. */
  @PrimaryColumn('varchar') id!: string;
  /** False once they have opened it again. */
  @Column('boolean') closed!: boolean;
  @Column('bigint') decidedAt!: number;
}
