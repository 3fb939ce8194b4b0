import type { Reply } from '@catraca/api-client';

/** A project, with the names of the documents that are on their way. */
export type ProjectState = Reply<'/projects/{project}'>;
