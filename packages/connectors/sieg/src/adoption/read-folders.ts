import { join } from 'node:path';
import {
  chunks,
  done,
  fail,
  message,
  type NewTask,
  type Outcome,
  type Rejection,
} from '@catraca/connector-kit';
import type { Settings, SiegTask } from '../settings.js';
import { ArchiveReader, shownPath, whyUnread } from './disk.js';
import { ADOPTED_FOLDER, folderToAdopt } from './found.js';
import { filesTask, topicOf } from './read-files.js';

const FILES_PER_TASK = 200;
const NOT_FOLLOWED = message('sieg_link', 'It is a link or a special file, and was not opened');

function folderTask(folder: string): NewTask {
  return { step: 'readFolder', params: folder, key: folder, label: shownPath(folder) };
}

export function adoptionTasks(settings: Settings): NewTask[] {
  const label = message('sieg_task_adopted', 'end of the adoption');
  return [folderTask(folderToAdopt(settings)), { step: 'adopted', label, afterGroup: true }];
}

export async function readFolder(task: SiegTask, folder: string): Promise<Outcome> {
  const { settings } = task;
  const unread = (path: string, cause: Rejection['cause']): Rejection => ({
    label: shownPath(path),
    cause,
  });
  let names;
  try {
    names = await new ArchiveReader(settings).list(folder);
  } catch (error) {
    if (folder === folderToAdopt(settings)) throw fail(whyUnread(error));
    // A disk's own locked folders, such as lost+found, must not keep the rest from being adopted.
    return done({ rejected: [unread(folder, whyUnread(error))] });
  }
  // What waits in the importer's folders has not been imported, and is about to go.
  const folders = names.folders
    .filter((name) => !name.startsWith('.staging-'))
    .map((name) => join(folder, name))
    .filter((path) => path !== settings.importDir && path !== settings.cancelledDir);
  await task.collect({
    next: [
      ...folders.map(folderTask),
      ...chunks(names.files, FILES_PER_TASK).map((some) => filesTask(folder, some)),
    ],
    rejected: names.links.map((name) => unread(join(folder, name), NOT_FOLLOWED)),
  });
  return done({ stage: 'adopting' });
}

/** Runs once every folder has been read, and again after a retry. */
export async function adopted(task: SiegTask): Promise<Outcome> {
  await task.files.flush(topicOf(task));
  if ((await task.memory.failedTasksInGroup()) > 0) return done();
  return done({ remember: { [ADOPTED_FOLDER]: folderToAdopt(task.settings) } });
}
