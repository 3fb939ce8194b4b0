import { groupBy } from '@catraca/connector-kit';
import { splitText } from '@catraca/connector-kit/document-text';
import { pack, sizeOfNotes, type Assignment, type Note } from './assignments.js';
import type { Collected } from './collect.js';
import type { NumberedFinding, Theme } from './report.js';
import { plainWords } from './wording.js';

/** In the documents' order. What two overlapping excerpts both gave is listed once. */
export function numberFindings(mapped: Collected<Note>[]): NumberedFinding[] {
  const findings = mapped.flatMap(({ summary }) => summary?.findings ?? []);
  const distinct = new Map(findings.map((finding) => [JSON.stringify(finding), finding]));
  return [...distinct.values()].map((finding, index) => ({ number: index + 1, ...finding }));
}

export function noteOf({ number, theme, text, citation }: NumberedFinding): Theme {
  return { theme, text: `${text} (${citation.document})`, findings: [number] };
}

/** Brings each theme's notes together. A long note goes in pieces, so any batch can be made to fit. */
export function batchesOf(
  stage: 'reduce' | 'summarise',
  notes: Theme[],
  characters: number,
): Assignment<Theme>[] {
  const byTheme = groupBy(notes, ({ theme }) => plainWords(theme).join(' '));
  const pieces = [...byTheme.keys()]
    .sort()
    .flatMap((name) => byTheme.get(name) ?? [])
    .flatMap((note) => splitText(note.text).map((text) => ({ ...note, text })));
  const batches = pack(pieces, characters, (note) => sizeOfNotes([note]));
  return batches.map((batch) => ({ stage, notes: batch }));
}

/** The next level's notes, each with the findings behind it. A batch that failed goes on as it was. */
export function mergedNotes(reduced: Collected<Theme>[]): Theme[] {
  return reduced.flatMap(({ assignment, summary }) => {
    const given = 'notes' in assignment ? assignment.notes : [];
    if (!summary?.themes) return given;
    return summary.themes.map(({ theme, text, notes }) => {
      const findings = new Set(notes.flatMap((index) => given[index]?.findings ?? []));
      return { theme, text, findings: [...findings].sort((a, b) => a - b) };
    });
  });
}
