import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';
import type { Ending } from '../campus/visits/lifecycle.js';
import type { Flag } from '../campus/visits/visit.entity.js';
import type { VisitState } from '../campus/visits/visit.schemas.js';
import type { Reply, Scan } from './scan.js';

/**
 * A stored scan, or a correction or displacement in the same form. A student's visits are derived
 * from these facts, and can be derived again when a late one arrives.
 */
@Entity('scans')
export class ScanFact {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') studentId!: string;
  /** Null for a check-out from whichever room the student was in. */
  @Column('varchar', { nullable: true }) roomId!: string | null;
  @Column('varchar') direction!: Scan['direction'];
  @Column('varchar') source!: 'live' | 'offline' | 'staff';
  @Column('varchar', { nullable: true }) method!: Method | null;
  @Column('varchar') credentialId!: string;
  @Column('varchar', { nullable: true }) receiptId!: string | null;
  @Column('bigint') scannedAt!: number;
  /** For the visit that it opens. */
  @Column('simple-json') flags!: Flag[];
  /** The end that staff fixed for that visit. On the way out, it marks a displacement. */
  @Column('simple-json', { nullable: true }) ending!: Ending | null;
  /** What the timetable said of an entry: see `Stamp`. */
  @Column('bigint', { nullable: true }) classEndsAt!: number | null;
  @Column('bigint', { nullable: true }) shutsAt!: number | null;
  @Column('boolean') hasPriority!: boolean;
  /** A correction has taken its place. */
  @Column('boolean') superseded!: boolean;
}

/** It has no id until it is stored. */
export type Fact = Omit<ScanFact, 'id'> & { id?: number };

type Essentials = 'studentId' | 'roomId' | 'direction' | 'source' | 'credentialId' | 'scannedAt';

export function newFact(fields: Pick<Fact, Essentials> & Partial<Fact>): Fact {
  return {
    method: null,
    receiptId: null,
    flags: [],
    ending: null,
    classEndsAt: null,
    shutsAt: null,
    hasPriority: false,
    superseded: false,
    ...fields,
  };
}

/** Records that a full room gave the student's seat to a newcomer. A later upload may undo it. */
export function displacement(
  studentId: string,
  roomId: string,
  at: number,
  source: Fact['source'],
): Fact {
  const ending = { at, by: 'displaced' } as const;
  const exit = { direction: 'out', credentialId: '', scannedAt: at, ending } as const;
  return newFact({ studentId, roomId, source, ...exit });
}

export const isDisplacement = ({ ending }: Fact): boolean => ending?.by === 'displaced';

/** The reply to the first successful scan with an idempotency key, to be given again to repeats. */
@Entity('receipts')
export class Receipt {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') fingerprint!: string;
  @Column('simple-json') reply!: Reply;
  @Column('bigint') createdAt!: number;
}

/** Staff emptied a room. It is stored so that it also ends visits that are uploaded later. */
@Entity('emptyings')
export class Emptying {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') roomId!: string;
  @Column('varchar') credentialId!: string;
  @Column('bigint') emptiedAt!: number;
}

/** What a member of staff did to one visit. Only erasure and retention change it, to clear two fields. */
@Entity('corrections')
export class Correction {
  /** In order of time. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') visitId!: string;
  @Column('varchar', { nullable: true }) studentId!: string | null;
  /** Free text, which may well name the student. */
  @Column('varchar', { nullable: true }) reason!: string | null;
  @Column('varchar') credentialId!: string;
  /** Their name then, since a session's row does not last. Null from earlier releases. */
  @Column('varchar', { nullable: true }) author!: string | null;
  @Column('simple-json', { nullable: true }) before!: VisitState | null;
  @Column('simple-json') after!: VisitState;
  @Column('bigint') correctedAt!: number;
}
