import { isRefusal, type Document } from '@catraca/api-client';
import { api } from '../../api/client.js';
import type { Picked } from './picked-files.js';

/** The server's limit. Past it, a browser reports only a broken connection. */
export const MAX_FILE_MIB = 64;

export interface Destination {
  project: string;
  /** Its operators may use the project too. */
  connection?: string;
}

export interface Progress {
  total: number;
  added: Document[];
  /** One with no error is too large. */
  failed: { picked: Picked; error?: Error }[];
}

/** The names of a project's documents. It is created if it does not exist. */
export async function namesIn({ project, connection }: Destination): Promise<Set<string>> {
  try {
    const documents = await api.all('/projects/{project}/documents', { path: { project } });
    return new Set(documents.map(({ name }) => name));
  } catch (error) {
    if (!isRefusal(error, 'project_not_found')) throw error;
    await api.post('/projects', { body: { name: project, connection } });
    return new Set();
  }
}

const fits = ({ file }: Picked): boolean => file.size <= MAX_FILE_MIB * 2 ** 20;

/** Sends one at a time, and goes on past any that is refused. Jobs wait until the last has been read. */
export async function sendFiles(
  { project, connection }: Destination,
  files: Picked[],
  report: (progress: Progress) => void,
): Promise<void> {
  const failed = files.filter((it) => !fits(it)).map((picked) => ({ picked }));
  let progress: Progress = { total: files.length, added: [], failed };
  report(progress);
  const warn = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warn);
  try {
    const names = files.filter(fits).map(({ name }) => name);
    await api.post('/projects/{project}/uploads', { path: { project }, body: { names } });
    for (const picked of files.filter(fits)) {
      const { file: body, name, replace = false } = picked;
      const input = { path: { project, name }, query: { connection, replace }, body };
      try {
        const document = await api.put('/projects/{project}/documents/{name}', input);
        progress = { ...progress, added: [...progress.added, document] };
      } catch (error) {
        progress = { ...progress, failed: [...progress.failed, { picked, error: error as Error }] };
      }
      report(progress);
    }
  } finally {
    removeEventListener('beforeunload', warn);
  }
}
