import {
  Allow,
  assignedColumnsField,
  fieldError,
  FileBody,
  Problem,
  Replies,
  rowNoteSchema,
  tableLayoutSchema,
} from '@catraca/platform';
import { Body, Controller, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { httpUrlField } from '../connectors/fields.js';
import { readCompanies } from './companies.js';
import { readInvoiceKeys } from './invoice-keys.js';
import { ListError, loadList, MAX_LIST_MIB } from './load-list.js';
import type { List } from './read-list.js';

const READERS = { 'invoice-keys': readInvoiceKeys, companies: readCompanies };
const kindSchema = z.enum(['invoice-keys', 'companies']);
type Kind = z.infer<typeof kindSchema>;

const querySchema = z.strictObject({ columns: assignedColumnsField(z.string()).optional() });
type ListQuery = z.infer<typeof querySchema>;

const listSchema = z
  .object({
    items: z
      .array(z.union([z.string(), z.object({ id: z.string(), name: z.string().optional() })]))
      .describe("Keys for a job's invoiceKeys, or companies for a connection's accounts."),
    rejected: z.array(rowNoteSchema),
    ...tableLayoutSchema.shape,
  })
  .meta({ id: 'List' });

function refuse(error: unknown): never {
  if (!(error instanceof ListError)) throw error;
  const errors = error.headings.map((field) =>
    fieldError(field, 'is a heading that can be assigned'),
  );
  throw new Problem(422, 'unreadable_list', error.message, errors.length > 0 ? { errors } : {});
}

/** Turns users' spreadsheets into the values that jobs and connections take. It stores nothing. */
@Controller('connectors/lists')
export class ListsController {
  @Post(':kind')
  @Allow('staff')
  @FileBody(MAX_LIST_MIB)
  @Replies(200, 'Read a list from a CSV or XLSX file', listSchema)
  fromFile(
    @Param('kind', { schema: kindSchema }) kind: Kind,
    @Body() file: Buffer,
    @Query({ schema: querySchema }) { columns }: ListQuery,
  ): Promise<List<unknown>> {
    return READERS[kind](file, columns).catch(refuse);
  }

  @Post(':kind/from-url')
  @Allow('admin')
  @Replies(200, 'Download a CSV or XLSX list and read it', listSchema)
  async fromUrl(
    @Param('kind', { schema: kindSchema }) kind: Kind,
    @Body({ schema: z.strictObject({ url: httpUrlField }) }) { url }: { url: string },
    @Query({ schema: querySchema }) query: ListQuery,
  ): Promise<List<unknown>> {
    return this.fromFile(kind, await loadList(url).catch(refuse), query);
  }
}
