import { stat } from 'node:fs/promises';
import type { Attachment } from './outcome.js';

export interface NewFile {
  /** An absolute folder, on whose filesystem the file is staged. */
  root: string;
  /** Inside `root`. A plain name, if the file is delivered once. */
  path: string;
  bytes: Buffer;
  /** For a folder that another program empties: the file goes there once, and never again. */
  once?: boolean;
}

/** Puts files in place whole or not at all, whenever the process dies. */
export interface Files {
  /**
   * Ordinary files are in place when this returns; one that already holds its bytes is left alone. Files
   * to deliver once go with the commit of the attachments. `topic` is a name to `flush` them by.
   */
  write(topic: string, files: NewFile[]): Promise<Attachment[]>;
  /** Returns when all that was committed under the topic has been delivered. */
  flush(topic: string): Promise<void>;
  /** Those of the files that have been delivered, or whose delivery is committed. */
  delivered<File extends Pick<NewFile, 'root' | 'path'>>(files: File[]): Promise<Set<File>>;
  /** Counts files as delivered without writing them, as when another program has. `by` names the reason. */
  markDelivered(files: Pick<NewFile, 'root' | 'path'>[], by: string): Promise<void>;
  /** Takes back the marks that were made for that reason. A real delivery is never forgotten. */
  unmarkDelivered(files: Pick<NewFile, 'root' | 'path'>[], by: string): Promise<void>;
  /** Whether a name is `owner`'s: the first to ask keeps it. Case is ignored, as on Windows. */
  reserve(path: string, owner: string): Promise<boolean>;
}

/** For a `catch`: gives `value` if the path does not exist, and throws any other error again. */
export function ifAbsent<Value>(value: Value): (error: NodeJS.ErrnoException) => Value {
  return (error) => {
    if (error.code !== 'ENOENT' && error.code !== 'ENOTDIR') throw error;
    return value;
  };
}

export const fileSize = (path: string): Promise<number | undefined> =>
  stat(path).then(({ size }) => size, ifAbsent(undefined));
