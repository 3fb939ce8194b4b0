import { hash } from 'node:crypto';
import { readdir, readFile, stat } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { ApiError, isRefusal, type Document } from '@catraca/api-client';
import { retrying, server, type Client } from './client.js';
import { cannotRead, CommandError } from './command-error.js';
import { countsText, printable } from './output.js';

const MAX_FILE_MIB = 64;
const PATIENCE_MS = 120_000;
/** What systems and Word leave in a folder. */
const CLUTTER = /^(\.|~\$|(thumbs\.db|desktop\.ini)$)/i;

interface Options {
  connection?: string;
  replace?: boolean;
}

interface LocalFile {
  path: string;
  /** Its path within the folder, since two subfolders may hold files of one name. */
  name: string;
  bytes: number;
}

/** A link to a folder is not followed, since it may lead back here. */
async function filesIn(folder: string, prefix = ''): Promise<LocalFile[]> {
  const files = [];
  for (const entry of await readdir(folder, { withFileTypes: true }).catch(cannotRead(folder))) {
    if (CLUTTER.test(entry.name)) continue;
    const [path, name] = [join(folder, entry.name), prefix + entry.name];
    if (entry.isDirectory()) files.push(...(await filesIn(path, `${name}/`)));
    else files.push(...(await fileAt(path, name)));
  }
  return files;
}

async function fileAt(path: string, name: string): Promise<LocalFile[]> {
  const found = await stat(path).catch(cannotRead(path));
  if (found.isFile()) return [{ path, name: name.trim().normalize(), bytes: found.size }];
  console.error(printable(`${path} is not a plain file, and is left out.`));
  return [];
}

async function filesAt(paths: string[]): Promise<LocalFile[]> {
  const byName = new Map<string, LocalFile>();
  for (const path of paths) {
    const isFolder = (await stat(path).catch(cannotRead(path))).isDirectory();
    for (const file of await (isFolder ? filesIn(path) : fileAt(path, basename(path)))) {
      const twin = byName.get(file.name)?.path;
      if (twin) throw new CommandError(printable(`${twin} and ${file.path} would have one name.`));
      byName.set(file.name, file);
    }
  }
  if (byName.size === 0) throw new CommandError('There is no file to upload.');
  return [...byName.values()];
}

async function storedIn(
  client: Client,
  project: string,
  { connection }: Options,
): Promise<Document[]> {
  try {
    return await client.all('/projects/{project}/documents', { path: { project } });
  } catch (error) {
    if (!isRefusal(error, 'project_not_found')) throw error;
    await client.post('/projects', { body: { name: project, connection } });
    return [];
  }
}

const contentOf = ({ path }: LocalFile): Promise<Buffer> => readFile(path).catch(cannotRead(path));

/** Leaves out what the project has already. It sends nothing if that would replace a document unasked. */
async function toSend(
  files: LocalFile[],
  stored: Document[],
  options: Options,
): Promise<LocalFile[]> {
  const documents = new Map(stored.map((it) => [it.name, it]));
  const [wanted, taken] = [[] as LocalFile[], [] as string[]];
  for (const file of files) {
    const old = documents.get(file.name);
    const isSame =
      old?.bytes === file.bytes && old.sha256 === hash('sha256', await contentOf(file));
    if (old && !isSame) taken.push(printable(file.name));
    if (!isSame || old.unreadParts.some(({ kind }) => kind === 'earlier_release'))
      wanted.push(file);
  }
  if (taken.length === 0 || options.replace) return wanted;
  const advice = 'Nothing was sent. Rename the files, or add --replace.';
  throw new CommandError(
    ['The project has other documents with these names:', ...taken].join('\n  ') + `\n${advice}`,
  );
}

async function send(
  client: Client,
  project: string,
  file: LocalFile,
  { connection, replace = false }: Options,
): Promise<Document> {
  if (file.bytes > MAX_FILE_MIB * 2 ** 20) {
    throw new CommandError(`It is larger than ${MAX_FILE_MIB} MiB. Split it.`);
  }
  const path = { project, name: file.name };
  const body = new Blob([await contentOf(file)]);
  const input = { path, query: { connection, replace }, body };
  const put = (): Promise<Document> => client.put('/projects/{project}/documents/{name}', input);
  return retrying(put, PATIENCE_MS, ({ status }) => status === 503 || status === 429);
}

/** Goes on past a file that is refused, and then exits with 2. Running it again sends only what is left. */
export async function uploadFolder(
  project: string,
  paths: string[],
  options: Options,
): Promise<void> {
  const client = server();
  const files = await filesAt(paths);
  const wanted = await toSend(files, await storedIn(client, project, options), options);
  const names = wanted.filter((it) => it.bytes <= MAX_FILE_MIB * 2 ** 20).map((it) => it.name);
  await client.post('/projects/{project}/uploads', { path: { project }, body: { names } });

  const counts = { uploaded: 0, unchanged: files.length - wanted.length, refused: 0 };
  for (const file of wanted) {
    try {
      const { warnings } = await send(client, project, file, options);
      const unread = warnings.map(({ text }) => text).join('. ');
      console.log(printable(unread ? `${file.name}: not read: ${unread}` : file.name));
      counts.uploaded += 1;
    } catch (error) {
      const isOwn =
        error instanceof CommandError || (error instanceof ApiError && error.status > 0);
      if (!isOwn) throw error;
      console.error(printable(`${file.name}: ${error.message}`));
      counts.refused += 1;
    }
  }
  console.log(countsText(counts));
  if (counts.refused > 0) process.exitCode = 2;
}
