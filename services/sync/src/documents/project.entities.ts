import { naturalId, type Message } from '@catraca/connector-kit';
import type { UnreadPart } from '@catraca/connector-kit/document-text';
import { Column, Entity, PrimaryColumn } from 'typeorm';

export const FORMATS = ['text', 'pdf', 'docx'] as const;
export type Format = (typeof FORMATS)[number];

export const projectIdOf = (name: string): string => naturalId(name);

/** Whatever changes which documents a project holds locks this row first. */
@Entity('projects')
export class Project {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') name!: string;
  @Column('int') documents!: number;
  @Column('bigint') characters!: number;
  /** Null if release 0.2.0 or an earlier one created it. */
  @Column('bigint', { nullable: true }) createdAt!: number | null;
}

/** One upload. Its text never changes, so a job can read it after it has been replaced. */
@Entity('documents')
export class DocumentRow {
  @PrimaryColumn('varchar') id!: string;
  @Column('varchar') project!: string;
  @Column('varchar') name!: string;
  @Column('varchar') format!: Format;
  @Column('int') bytes!: number;
  @Column('varchar') sha256!: string;
  @Column('int') characters!: number;
  @Column('int') passages!: number;
  @Column('simple-json') pagesWithoutText!: number[];
  @Column('varchar', { nullable: true }) unreadable!: string | null;
  @Column('simple-json', { nullable: true }) whyUnreadable!: Message | null;
  /** Null if release 0.2.0 or an earlier one read it, and may have missed parts. */
  @Column('simple-json', { nullable: true }) unreadParts!: UnreadPart[] | null;
  /** Null if it is unreadable, or from those releases. */
  @Column('varchar', { nullable: true }) textSha256!: string | null;
  @Column('bigint') uploadedAt!: number;
  /** Null while the project holds it. Set while it is being stored, and once replaced or deleted. */
  @Column('bigint', { nullable: true }) sweepAt!: number | null;
}

/** A document's passages, joined in order, are its whole text. */
@Entity('passages')
export class PassageRow {
  @PrimaryColumn('varchar') id!: string;
  /** The page, line or paragraph on which it starts. */
  @Column('int') place!: number;
  @Column('text') text!: string;
}

/** Makes a document's passages one range of ids. */
export const passageId = (documentId: string, index: number): string =>
  `${documentId}:${String(index).padStart(6, '0')}`;
