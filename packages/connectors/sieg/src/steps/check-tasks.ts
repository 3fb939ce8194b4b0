import { message, type NewTask } from '@catraca/connector-kit';
import { TYPES } from '../roles.js';
import { taskFor, type Scope } from '../scope.js';
import type { Settings } from '../settings.js';
import { cancellationTasks } from './cancellations.js';
import { reconcileTask } from './reconcile.js';

/** The tasks that check a company's month against SIEG. */
export function checkTasks({ checkBy }: Settings, scope: Scope): NewTask[] {
  const reports = (checkBy === 'report' ? TYPES : []).map((type) =>
    taskFor(scope, 'report', message('sieg_task_report', `${type} report`, { type }), { type }),
  );
  return [...reports, ...cancellationTasks(scope), reconcileTask(scope)];
}
