import { done, message, type NewTask, type Outcome } from '@catraca/connector-kit';
import { send } from '../api/client.js';
import { contentOf, dataOf, fieldOf, NOTHING, unusable } from '../api/replies.js';
import { countCall, type Query } from '../api/routes.js';
import { ROLES, type DocumentType, type Role } from '../roles.js';
import { note, taskFor, type MonthTask } from '../scope.js';

interface CountParams {
  role: Role;
  types: [DocumentType, ...DocumentType[]];
}

export const countName = ({ type, role }: Query): string => `${type} ${role} count`;

/** One call to v1 counts every type. A legacy reply may hold only the total of the type asked for. */
export function countTasks({ scope, settings }: MonthTask, wanted: DocumentType[]): NewTask[] {
  return ROLES.CTe.flatMap((role) => {
    const all = wanted.filter((type) => ROLES[type].includes(role));
    const calls = settings.api === 'v1' ? [all] : all.map((type) => [type]);
    return calls
      .filter((types) => types.length > 0)
      .map((types) => {
        const text = `${types.join(' and ')} count as ${role}`;
        return taskFor(scope, 'count', message('sieg_task_count', text, { types, role }), {
          role,
          types,
        });
      });
  });
}

export async function count(task: MonthTask, { role, types }: CountParams): Promise<Outcome> {
  const reply = await send(task, countCall(task, { type: types[0], role }));
  const content = contentOf(reply);
  const figures = dataOf(content);
  const notes = types.map((type) => {
    const total = types.length === 1 ? fieldOf(figures, 'Total') : undefined;
    const figure = content === NOTHING ? 0 : (fieldOf(figures, type) ?? total);
    if (!Number.isSafeInteger(figure)) throw unusable(reply, 'count');
    return note(task, countName({ type, role }), figure);
  });
  return done({ remember: notes.reduce((all, it) => ({ ...all, ...it })) });
}
