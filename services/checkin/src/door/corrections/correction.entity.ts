import { Column, Entity, PrimaryColumn } from 'typeorm';
import type { VisitState } from '../../campus/visits/visit.schemas.js';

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
  @Column('simple-json', { nullable: true }) before!: VisitState | null;
  @Column('simple-json') after!: VisitState;
  @Column('bigint') correctedAt!: number;
}
