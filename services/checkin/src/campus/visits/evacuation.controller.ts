import {
  Allow,
  Database,
  dateCell,
  Replies,
  TABLE_FORMATS,
  tableDownload,
  textField,
  type Cell,
} from '@catraca/platform';
import { Controller, Get, Header, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import {
  evacuationSchema,
  listEvacuation,
  type EvacuationList,
  type Evacuee,
} from './evacuation.js';

const TEXTS = ['building', 'room', 'name', 'matricula'] as const;
const TIMES = ['checkedInAt', 'lastSeenAt'] as const;

const querySchema = z.strictObject({
  building: textField(200).optional().describe('The whole campus by default.'),
  format: z.enum(['json', ...TABLE_FORMATS]).default('json'),
});
type EvacuationQuery = z.infer<typeof querySchema>;

const rowsOf = (people: Evacuee[], status: string): Cell[][] =>
  people.map((person) => [
    ...TEXTS.map((field) => person[field]),
    ...TIMES.map((field) => dateCell(person[field], person.timeZone)),
    status,
  ]);

@Controller('evacuation')
export class EvacuationController {
  constructor(private readonly database: Database) {}

  @Get()
  @Allow('staff')
  @Header('cache-control', 'no-store')
  @Replies(200, 'List everyone who is or may be in a building, on one page', evacuationSchema)
  async list(
    @Query({ schema: querySchema }) { building, format }: EvacuationQuery,
  ): Promise<EvacuationList | StreamableFile> {
    const list = await listEvacuation(this.database, building);
    if (format === 'json') return list;
    return tableDownload('evacuation', format, [
      [...TEXTS, ...TIMES, 'status'],
      ...rowsOf(list.items, 'inside'),
      ...rowsOf(list.mayBeInside, 'may_be_inside'),
    ]);
  }
}
