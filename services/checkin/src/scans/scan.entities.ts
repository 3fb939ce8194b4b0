import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { Method, Reply, Scan } from './scan.js';

/** A scan that succeeded, as a fact. Visits are what follows from a student's scans. */
@Entity('scans')
export class ScanFact {
  @PrimaryColumn('bigint') id!: number;
  @Column('varchar') studentId!: string;
  @Column('varchar') roomId!: string;
  @Column('varchar') direction!: Scan['direction'];
  @Column('varchar', { nullable: true }) method!: Method | null;
  @Column('varchar') credentialId!: string;
  @Column('bigint') scannedAt!: number;
}

/** The first success under an idempotency key. */
@Entity('receipts')
export class Receipt {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') fingerprint!: string;
  @Column('simple-json') reply!: Reply;
  @Column('bigint') createdAt!: number;
}
