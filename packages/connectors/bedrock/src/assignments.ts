import { naturalId, type ProjectDocument } from '@catraca/connector-kit';
import type { Gaps } from '@catraca/connector-kit/document-text';

export type Source = Omit<ProjectDocument, keyof Gaps>;
export type UnreadDocument = Gaps & { name: string };

/** A document's passages from index `from` up to, but without, `to`. */
export interface Chunk {
  source: Source;
  from: number;
  to: number;
}

export interface Note {
  theme: string;
  text: string;
}

/** What one model call is asked to do. */
export type Assignment<Own extends Note = Note> =
  | { stage: 'map'; chunk: Chunk }
  | { stage: 'reduce' | 'summarise'; notes: Own[] }
  | { stage: 'answer'; chunks: Chunk[]; unread?: UnreadDocument[] };

/** What a note costs in a prompt besides its theme and text. */
const NOTE_FRAMING = 32;

/** Keeps only the theme and text of each note, which is all that the model is sent. */
export function withBareNotes(assignment: Assignment): Assignment {
  if (!('notes' in assignment)) return assignment;
  return { ...assignment, notes: assignment.notes.map(({ theme, text }) => ({ theme, text })) };
}

/** Names an assignment by its content, so that any job of the same `scope` finds its result. */
export function keyOf(scope: string, assignment: Assignment): string {
  if (assignment.stage !== 'map')
    return naturalId(scope, JSON.stringify(withBareNotes(assignment)));
  const { source, from, to } = assignment.chunk;
  // The same file gives another text once its reader has improved.
  return naturalId(scope, source.name, source.textSha256 ?? source.sha256, `${from}-${to}`);
}

/** The name under which a task remembers that an assignment was split in halves. */
export const splitMark = (key: string): string => `split:${key}`;

/** Two assignments that cover the same ground, or none if it is as small as it gets. */
export function halvesOf<Own extends Note>(assignment: Assignment<Own>): Assignment<Own>[] {
  if (assignment.stage === 'answer') return [];
  if (assignment.stage === 'map') {
    const { chunk } = assignment;
    const middle = Math.floor((chunk.from + chunk.to) / 2);
    if (middle === chunk.from) return [];
    const halves = [{ to: middle }, { from: middle }];
    return halves.map((half) => ({ stage: 'map', chunk: { ...chunk, ...half } }));
  }
  const { stage, notes } = assignment;
  const middle = Math.floor(notes.length / 2);
  if (middle === 0) return [];
  return [notes.slice(0, middle), notes.slice(middle)].map((half) => ({ stage, notes: half }));
}

export function chunksOf(document: ProjectDocument, passagesEach: number): Chunk[] {
  const { unreadable, whyUnreadable, unreadParts, ...source } = document;
  return Array.from({ length: Math.ceil(source.passages / passagesEach) }, (_, index) => ({
    source,
    from: index * passagesEach,
    to: Math.min(source.passages, (index + 1) * passagesEach),
  }));
}

export function sizeOfNotes(notes: Note[]): number {
  return notes.reduce((sum, it) => sum + it.theme.length + it.text.length + NOTE_FRAMING, 0);
}

/** Keeps the order. An item larger than `most` gets a batch of its own. */
export function pack<T>(items: T[], most: number, sizeOf: (item: T) => number): T[][] {
  const batches: T[][] = [];
  let room = 0;
  for (const item of items) {
    const size = sizeOf(item);
    if (size > room || batches.length === 0) {
      batches.push([]);
      room = most;
    }
    batches.at(-1)?.push(item);
    room -= size;
  }
  return batches;
}
