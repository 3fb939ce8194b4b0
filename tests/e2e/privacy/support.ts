import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** Each text that is somewhere in a folder's bytes, with its file. */
export async function foundInFiles(folder, texts) {
  const found = [];
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const bytes = await readFile(join(folder, entry.name));
    found.push(...texts.filter((it) => bytes.includes(it)).map((it) => `${entry.name}: ${it}`));
  }
  return found;
}

/** Oldest first. */
export const entriesOf = async (api, query) =>
  (await api.all(`/audit?${new URLSearchParams(query)}`)).reverse();

export const actionsOf = async (api, query) =>
  (await entriesOf(api, query)).map(({ action }) => action);

export const importStudents = async (api, rows, query = '') =>
  (await api.post(`/students/import${query}`, rows.join('\n'), { 'content-type': 'text/csv' }))
    .body;

export async function editStudent(api, { id }, fields) {
  const { version } = await api.read(`/students/${id}`);
  expect((await api.patch(`/students/${id}`, version, fields)).status).toBe(200);
}
