import { defineRoute, httpUrlField, type Connector, type Route } from '@catraca/connector-kit';
import {
  ListError,
  loadList,
  MAX_LIST_MIB,
  type Assigned,
  type ListReader,
} from '@catraca/connector-kit/lists';
import {
  assignedColumnsField,
  fieldError,
  message,
  Problem,
  rowNote,
  rowNoteSchema,
  tableLayoutSchema,
} from '@catraca/platform';
import { z } from 'zod';

const query = z.strictObject({ columns: assignedColumnsField(z.string()).optional() });

const reply = z
  .object({
    items: z
      .array(z.union([z.string(), z.object({ id: z.string(), name: z.string().optional() })]))
      .describe("Keys for a job's input, or a connection's accounts."),
    rejected: z.array(rowNoteSchema),
    ...tableLayoutSchema.shape,
  })
  .meta({ id: 'List' });

const ASSIGNABLE = message('heading_assignable', 'is a heading that can be assigned');

function refuse(error: unknown): never {
  if (!(error instanceof ListError)) throw error;
  const errors = error.headings.map((field) => fieldError(field, ASSIGNABLE));
  throw new Problem(422, 'unreadable_list', error.said, errors.length > 0 ? { errors } : {});
}

/** They turn users' spreadsheets into the values that jobs and connections take, and store nothing. */
export function listRoutes(connectors: Connector[]): Route[] {
  const readers = new Map(connectors.flatMap(({ lists = {} }) => Object.entries(lists)));
  if (readers.size === 0) return [];
  const params = z.object({ kind: z.enum([...readers.keys()]) });
  const common = { method: 'POST' as const, params, query, reply };

  async function read(kind: string, file: Buffer, columns?: Assigned): Promise<object> {
    const list = await (readers.get(kind) as ListReader)(file, columns).catch(refuse);
    return { ...list, rejected: list.rejected.map((row) => rowNote(row, row.problem)) };
  }

  return [
    defineRoute({
      ...common,
      path: '/connectors/lists/:kind',
      roles: ['operator'],
      summary: 'Read a list from a CSV or XLSX file',
      takesFile: true,
      bodyMib: MAX_LIST_MIB,
      handle: (_, { params, query, body }) => read(params.kind, body as Buffer, query.columns),
    }),
    defineRoute({
      ...common,
      path: '/connectors/lists/:kind/from-url',
      roles: ['admin'],
      summary: 'Download a CSV or XLSX list and read it',
      body: z.strictObject({ url: httpUrlField }),
      handle: async (_, { params, query, body }) =>
        read(params.kind, await loadList(body.url).catch(refuse), query.columns),
    }),
  ];
}
