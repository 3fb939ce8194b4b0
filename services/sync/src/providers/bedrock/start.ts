import { done, fail, naturalId, type Done } from '@catraca/connector-kit';
import type { Database } from '@catraca/platform';
import { PASSAGE_LENGTH } from '../../documents/passages.js';
import type { DocumentRow } from '../../documents/project.entities.js';
import { documentsOf, passagesOf } from '../../documents/read-documents.js';
import { PassageSearch } from '../../documents/search.js';
import { unreadPartsOf, type UnreadDocument } from '../../documents/unread-parts.js';
import { chunksOf, sourceOf, type Chunk } from './assignments.js';
import { gatherTask, mapsOf, type Plan } from './gather.js';
import { firstTaskFor } from './generate.js';
import type { BedrockTask } from './settings.js';
import { allowanceUnder } from './tokens.js';

const PASSAGES_PER_ANSWER = 8;
/** Other requests get their turn between reads. */
const PASSAGES_PER_READ = 25;
const PROMPT_BYTES = 1500;
/** Of ordinary text. A call that turns out larger is split. */
const BYTES_PER_CHARACTER = 1.15;

async function search(
  database: Database,
  question: string,
  documents: DocumentRow[],
): Promise<Chunk[]> {
  const index = new PassageSearch<Chunk>(question);
  const reads = documents.flatMap((document) => chunksOf(sourceOf(document), PASSAGES_PER_READ));
  for (const { source, from, to } of reads) {
    const passages = await database.read((session) => passagesOf(session, source.id, from, to));
    for (const [offset, { text }] of passages.entries()) {
      index.add({ source, from: from + offset, to: from + offset + 1 }, `${source.name} ${text}`);
    }
  }
  return index.best(PASSAGES_PER_ANSWER);
}

function charactersPerCall({ settings, input, limit }: BedrockTask): number {
  const room = allowanceUnder(limit, settings).maxInput - PROMPT_BYTES - input.request.length;
  const fitting = Math.floor(room / BYTES_PER_CHARACTER);
  return Math.max(PASSAGE_LENGTH, Math.min(settings.chunkCharacters, fitting));
}

function unreadOf(documents: DocumentRow[]): UnreadDocument[] {
  return documents
    .map((it) => ({ name: it.name, unreadable: it.unreadable, unreadParts: unreadPartsOf(it) }))
    .filter(({ unreadable, unreadParts }) => unreadable !== null || unreadParts.length > 0);
}

/** Takes the inventory. The job works on these documents, whatever is uploaded later. */
export async function start(database: Database, task: BedrockTask): Promise<Done> {
  const { project, request, exhaustive } = task.input;
  const documents = await database.read((session) => documentsOf(session, project));
  if (documents.length === 0) throw fail(`The project "${project}" has no documents`);
  const scope = naturalId(project, request, task.settings.modelId);

  if (!exhaustive) {
    const chunks = await search(database, request, documents);
    if (chunks.length === 0) throw fail(`No document of the project "${project}" is readable`);
    const answer = firstTaskFor(scope, { stage: 'answer', chunks, unread: unreadOf(documents) });
    return done({ stage: 'answering', next: [answer] });
  }

  const plan: Plan = {
    scope,
    characters: charactersPerCall(task),
    inventory: documents.map((document) => ({
      ...sourceOf(document),
      unreadable: document.unreadable,
      unreadParts: document.unreadParts,
    })),
    round: 0,
  };
  return done({
    stage: 'mapping',
    next: [...mapsOf(plan).map((map) => firstTaskFor(scope, map)), gatherTask(plan)],
    rejected: documents.flatMap(({ name, unreadable }) =>
      unreadable ? { label: name, cause: `Unreadable. ${unreadable}` } : [],
    ),
  });
}
