import { Allow, csvDownload, pageSchema, Replies, textField, type Page } from '@catraca/platform';
import { Controller, Get, Header, Query, type StreamableFile } from '@nestjs/common';
import { z } from 'zod';
import { Evacuation, evacueeSchema, type Evacuee } from './evacuation.js';

const CSV_COLUMNS = ['building', 'room', 'name', 'matricula', 'checkedInAt'] as const;

const querySchema = z.strictObject({
  building: textField(200).optional().describe('The whole campus by default.'),
  format: z.enum(['json', 'csv']).default('json'),
});
type EvacuationQuery = z.infer<typeof querySchema>;

@Controller('evacuation')
export class EvacuationController {
  constructor(private readonly evacuation: Evacuation) {}

  @Get()
  @Allow('staff')
  @Header('cache-control', 'no-store')
  @Replies(200, 'List everyone who is in a building now, on one page', pageSchema(evacueeSchema))
  async list(
    @Query({ schema: querySchema }) { building, format }: EvacuationQuery,
  ): Promise<Page<Evacuee> | StreamableFile> {
    const items = await this.evacuation.list(building);
    if (format === 'json') return { items, nextCursor: null };
    const rows = items.map((item) => CSV_COLUMNS.map((column) => item[column]));
    return csvDownload('evacuation.csv', [[...CSV_COLUMNS], ...rows]);
  }
}
