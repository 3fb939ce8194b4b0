import { z } from 'zod';
import { pageSchema, type Message } from './basics.js';
import type { Context } from './context.js';
import { naturalId } from './natural-id.js';
import type { Attachment } from './outcome.js';
import { defineRoute, type Route } from './routes.js';
import type { Collection } from './state.js';

const warningSchema = z.object({
  subject: z.string(),
  messages: z.array(
    z.object({ code: z.string(), text: z.string(), params: z.record(z.string(), z.unknown()) }),
  ),
});
type Warning = z.infer<typeof warningSchema>;

const WARNINGS: Collection<Warning> = { name: 'warnings', scope: 'job' };

/** Says something on the job's page without failing it. Return up to 100 among a step's `attachments`. */
export function warning(
  { state }: Pick<Context, 'state'>,
  subject: string,
  said: Message,
): Attachment {
  const key = naturalId(subject, said.text);
  return state(WARNINGS).changeOnCommit(key, () => ({ subject, messages: [said] }));
}

/** Serves those warnings. List it in `routes`, and give its `path` to the connector's `warnings`. */
export function warningsRoute<Settings, Secrets>(connector: string): Route<Settings, Secrets> {
  return defineRoute({
    method: 'GET',
    path: `/jobs/:id/${connector}/warnings`,
    roles: ['operator'],
    summary: `List what a job of the ${connector} connector left out`,
    params: z.object({ id: z.string() }),
    reply: pageSchema(warningSchema),
    async handle(context, { params: { id } }) {
      const { state } = await context.connectionOfJob(id);
      const items: Warning[] = [];
      for await (const [, it] of state(WARNINGS, id).list()) items.push(it);
      return { items: items.sort((a, b) => a.subject.localeCompare(b.subject)), nextCursor: null };
    },
  });
}
