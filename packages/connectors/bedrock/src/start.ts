import {
  done,
  fail,
  message,
  naturalId,
  type Done,
  type ProjectDocument,
} from '@catraca/connector-kit';
import { PASSAGE_LENGTH, unreadPartsOf } from '@catraca/connector-kit/document-text';
import { chunksOf, type Chunk, type UnreadDocument } from './assignments.js';
import { gatherTask, mapsOf, tasksAfter, type Plan } from './gather.js';
import { firstTaskFor } from './generate.js';
import { takeInventory } from './inventory.js';
import { PassageSearch } from './search.js';
import type { BedrockTask } from './settings.js';
import { allowanceUnder } from './tokens.js';

const PASSAGES_PER_ANSWER = 8;
/** Other requests get their turn between reads. */
const PASSAGES_PER_READ = 25;
const PROMPT_BYTES = 1500;
/** Of ordinary text. A call that turns out larger is split. */
const BYTES_PER_CHARACTER = 1.15;

async function search(task: BedrockTask, documents: ProjectDocument[]): Promise<Chunk[]> {
  const index = new PassageSearch<Chunk>(task.input.request);
  const reads = documents.flatMap((document) => chunksOf(document, PASSAGES_PER_READ));
  for (const { source, from, to } of reads) {
    const passages = await task.documents.passages(source.id, from, to);
    for (const [offset, { text }] of passages.entries()) {
      index.add({ source, from: from + offset, to: from + offset + 1 }, `${source.name} ${text}`);
    }
  }
  return index.best(PASSAGES_PER_ANSWER);
}

function charactersPerCall({ settings, input, limit }: BedrockTask): number {
  const room = allowanceUnder(limit, settings).input - PROMPT_BYTES - input.request.length;
  const fitting = Math.floor(room / BYTES_PER_CHARACTER);
  return Math.max(PASSAGE_LENGTH, Math.min(settings.chunkCharacters, fitting));
}

function unreadOf(document: ProjectDocument): UnreadDocument[] {
  const { name, unreadable, whyUnreadable } = document;
  const unreadParts = unreadPartsOf(document);
  if (!unreadable && unreadParts.length === 0) return [];
  return [{ name, unreadable, whyUnreadable: whyUnreadable ?? undefined, unreadParts }];
}

/** Lists the project's documents. The job works on these, whatever is uploaded later. */
export async function start(task: BedrockTask): Promise<Done> {
  const { project, request, exhaustive } = task.input;
  const documents = await takeInventory(task);
  if (documents.length === 0) {
    throw fail(message('project_empty', `The project "${project}" has no documents`, { project }));
  }
  const scope = naturalId(project, request, task.settings.modelId);

  if (!exhaustive) {
    const chunks = await search(task, documents);
    if (chunks.length === 0) {
      const text = `No document of the project "${project}" is readable`;
      throw fail(message('project_unreadable', text, { project }));
    }
    const unread = documents.flatMap(unreadOf);
    const answer = firstTaskFor(scope, { stage: 'answer', chunks, unread });
    return done({ stage: 'answering', next: [answer], moreTasks: 0 });
  }

  const plan: Plan = { scope, characters: charactersPerCall(task), inventory: documents, round: 0 };
  const maps = mapsOf(plan);
  return done({
    stage: 'mapping',
    moreTasks: tasksAfter(maps.length),
    next: [...maps.map((map) => firstTaskFor(scope, map)), gatherTask(plan)],
    rejected: documents.flatMap(({ name, unreadable, whyUnreadable }) => {
      if (!unreadable) return [];
      const why = whyUnreadable ?? unreadable;
      const cause = message('document_unreadable', `Unreadable. ${unreadable}`, { why });
      return { label: name, cause };
    }),
  });
}
