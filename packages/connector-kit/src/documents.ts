import type { Gaps } from './document-text/unread-parts.js';

/** One upload. Its text never changes, so a job can go on reading it after it has been replaced. */
export interface ProjectDocument extends Gaps {
  id: string;
  name: string;
  format: 'text' | 'pdf' | 'docx';
  /** Of the file. */
  sha256: string;
  /** Of its text. Null if it is unreadable, or was read by release 0.2.0 or an earlier one. */
  textSha256: string | null;
  /** How many passages its text has. */
  passages: number;
}

/** A document's passages, joined in order, are its whole text. */
export interface Passage {
  /** The page, line or paragraph on which it starts. */
  place: number;
  text: string;
}

export interface Documents {
  hasProject(project: string): Promise<boolean>;
  /** The documents that a project holds now, by name. */
  list(project: string): Promise<ProjectDocument[]>;
  /** The names of those that are still being sent or read. Ask before `list`, so that none slips between. */
  arriving(project: string): Promise<string[]>;
  /** The passages from index `from` up to, but without, `to`. */
  passages(documentId: string, from: number, to: number): Promise<Passage[]>;
}
