import { Committer } from './committer.js';
import { Gauges } from './gauges.js';
import { Pruner } from './pruner.js';
import { TaskRunner } from './task-runner.js';
import { Worker } from './worker.js';

/** Claims tasks, runs their steps and commits the results. */
export const worker = {
  providers: [Committer, TaskRunner, Worker, Pruner, Gauges],
};
