import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Method } from '../campus/students/identify.js';
import type { Ending } from '../campus/visits/lifecycle.js';
import type { Flag } from '../campus/visits/visit.entity.js';
import type { Reply, Scan } from './scan.js';

/** A movement through a door, as a fact. Visits are what follows from a student's facts. */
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
  /** A correction has taken its place. */
  @Column('boolean') superseded!: boolean;
}

/** It has no id until it is stored. */
export type Fact = Omit<ScanFact, 'id'> & { id?: number };

type Essentials = 'studentId' | 'roomId' | 'direction' | 'source' | 'credentialId' | 'scannedAt';

export function newFact(fields: Pick<Fact, Essentials> & Partial<Fact>): Fact {
  return { method: null, receiptId: null, flags: [], ending: null, superseded: false, ...fields };
}

/** Nobody's scan: a full room gave the student's seat to a newcomer. A later upload may undo it. */
export function displacement(
  studentId: string,
  roomId: string,
  at: number,
  source: Fact['source'],
): Fact {
  const ending = { at, by: 'displaced' } as const;
  return newFact({
    studentId,
    roomId,
    direction: 'out',
    source,
    credentialId: '',
    scannedAt: at,
    ending,
  });
}

export const isDisplacement = ({ ending }: Fact): boolean => ending?.by === 'displaced';

/** The first success under an idempotency key. */
@Entity('receipts')
export class Receipt {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') fingerprint!: string;
  @Column('simple-json') reply!: Reply;
  @Column('bigint') createdAt!: number;
}
