import type { NewEvent } from '@catraca/events';
import { isoTime, newId, type Credential, type Message } from '@catraca/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Method } from '../../campus/students/identify.js';
import type { Scan } from '../scan.js';
import type { Refusal } from './refusal-problem.js';

/** It never holds what was scanned: a mistyped CPF is somebody else's. */
@Entity('refusals')
export class RefusedScan {
  /** In order of time. */
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') reason!: Refusal;
  /** Empty if an upload did not say. */
  @Column('varchar') direction!: Scan['direction'] | '';
  @Column('varchar', { nullable: true }) method!: Method | null;
  @Column('boolean') offline!: boolean;
  @Column('varchar', { nullable: true }) roomId!: string | null;
  /** Erasure and retention clear it together with `credentialId`, which may be the student's own. */
  @Column('varchar', { nullable: true }) studentId!: string | null;
  @Column('varchar', { nullable: true }) credentialId!: string | null;
  /** Whose limit of wrong guesses it counts against. */
  @Column('varchar', { nullable: true }) guesser!: string | null;
  /** The start of a keyed hash of that guess, to know it if it is tried again. */
  @Column('varchar', { nullable: true }) guess!: string | null;
  @Column('bigint') refusedAt!: number;
  /** Only of an uploaded scan, and only if its time can be read. */
  @Column('bigint', { nullable: true }) scannedAt!: number | null;
  /** Which fields of a malformed upload were wrong. */
  @Column('varchar', { nullable: true }) detail!: string | null;
  /** The same with its code and parameters, unless an earlier release logged it. */
  @Column('simple-json', { nullable: true }) detailMessage!: Omit<Message, 'text'> | null;
  /** A keyed hash of an uploaded scan, so that sending it again does not log it again. */
  @Column('varchar', { nullable: true }) scanDigest!: string | null;
}

type Essentials = 'reason' | 'direction' | 'method' | 'offline' | 'roomId' | 'refusedAt';

export function refusedScan(
  caller: Credential,
  fields: Pick<RefusedScan, Essentials> & Partial<RefusedScan>,
): RefusedScan {
  const nobody = { studentId: null, guesser: null, guess: null };
  const ofUpload = { scannedAt: null, detail: null, detailMessage: null, scanDigest: null };
  return { id: newId(), credentialId: caller.id, ...nobody, ...ofUpload, ...fields };
}

/** Only a live check-in that was refused has an event. */
export function refusalEvents(refusals: RefusedScan[]): NewEvent[] {
  return refusals
    .filter(({ direction, offline }) => direction === 'in' && !offline)
    .map(({ id, roomId, reason, refusedAt }) => ({
      type: 'CheckInRefused',
      subject: id,
      time: refusedAt,
      data: { refusalId: id, roomId, reason, refusedAt: isoTime(refusedAt) },
    }));
}
