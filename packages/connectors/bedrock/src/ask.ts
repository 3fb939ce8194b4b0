import {
  clock,
  defineRoute,
  idField,
  invalidField,
  message,
  notFound,
  pause,
  Problem,
  z,
  type ActionContext,
  type Message,
  type RouteContext,
} from '@catraca/connector-kit';
import { answerSchema, readReport } from './report.js';
import {
  inputSchema,
  projectField,
  requestField,
  type Secrets,
  type Settings,
} from './settings.js';
import { asksForEverything } from './wording.js';

const LONGEST_POLL_MS = 500;

const ADD_ONE = 'must be a bedrock connection; an admin can add one';
const NO_CONNECTION = invalidField('connection', message('bedrock_connection_needed', ADD_ONE));

const questionSchema = z
  .strictObject({
    question: requestField,
    connection: idField.optional().describe('Needed if there are several bedrock connections.'),
    exhaustive: z.boolean().optional().describe('By default, the wording decides.'),
    tokenCap: inputSchema.shape.tokenCap,
    waitSeconds: z.number().min(0).max(55).default(25).describe('After that, a job id is given.'),
  })
  .meta({ id: 'Question' });

const startedSchema = z.object({ id: z.string(), exhaustive: z.boolean() });

async function chooseConnection(
  context: RouteContext<Settings, Secrets>,
  name: string | undefined,
): Promise<ActionContext<Settings>> {
  if (name) return context.connection(name);
  const [only, another] = await context.connections();
  if (!only) throw NO_CONNECTION;
  if (!another) return only;
  const text = 'is required, as there are several for bedrock';
  throw invalidField('connection', message('bedrock_connection_unnamed', text));
}

/** Gives up at once if the job is known to wait for longer. */
async function completesWithin(
  connection: ActionContext,
  id: string,
  waitMs: number,
  stopping: AbortSignal,
): Promise<boolean> {
  const deadline = clock.now() + waitMs;
  for (let pollMs = 50; ; pollMs = Math.min(LONGEST_POLL_MS, pollMs * 1.3)) {
    const { status, waiting, failures } = await connection.jobStatus(id);
    if (status === 'completed') return true;
    if (status === 'failed' || status === 'completed_with_failures') {
      const { cause: text = '', code, params } = failures[0] ?? {};
      const cause = { code, text, params } as Message;
      const said = message('not_answered', `Job ${id} failed. ${text}`, { id, cause });
      throw new Problem(422, 'not_answered', said);
    }
    const resumesAt = waiting?.until ? Date.parse(waiting.until) : clock.now() + pollMs;
    if (resumesAt > deadline || status === 'paused' || status === 'cancelled') return false;
    await pause(pollMs);
    if (stopping.aborted) return false;
  }
}

/** Every question is a job, so it shares the queue and outlives its request. */
export const askRoute = defineRoute({
  method: 'POST',
  path: '/projects/:project/ask',
  roles: ['operator'],
  summary: "Ask about a project's documents",
  params: z.object({ project: projectField }),
  body: questionSchema,
  reply: answerSchema,
  otherReplies: { 202: { description: 'Left to a job.', schema: startedSchema } },
  wrongConnector: NO_CONNECTION,
  async handle(context: RouteContext<Settings, Secrets>, { params: { project }, body }) {
    const { question: request, tokenCap, waitSeconds } = body;
    if (!(await context.documents.hasProject(project))) throw notFound('project');
    const connection = await chooseConnection(context, body.connection);
    const exhaustive =
      body.exhaustive ?? asksForEverything(request, connection.settings.exhaustiveWording);
    const id = await connection.startJob({ project, request, exhaustive, tokenCap });
    const isAnswered =
      !exhaustive && (await completesWithin(connection, id, waitSeconds * 1000, context.stopping));
    if (isAnswered) return readReport(connection, id);
    context.setStatus(202);
    return { id, exhaustive };
  },
});
