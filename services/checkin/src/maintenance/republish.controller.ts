import { Allow, complaint, Database, Replies } from '@catraca/platform';
import { Controller, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import { PARTS, republish, type Progress } from './republish.js';

const querySchema = z.strictObject({
  limit: z.coerce
    .number()
    .int()
    .min(1)
    .optional()
    .describe('Stop after so many rows. All by default.'),
  cursor: z
    .string()
    .regex(
      new RegExp(`^(${PARTS.join('|')})_[\\da-f-]{1,36}$`),
      complaint('republish_cursor', 'must be the nextCursor of an earlier call'),
    )
    .optional(),
});
type RepublishQuery = z.infer<typeof querySchema>;

const progressSchema = z
  .object({
    revocations: z.int(),
    rooms: z.int(),
    visits: z.int(),
    refusals: z.int(),
    nextCursor: z.string().nullable(),
  })
  .meta({ id: 'Republished' });

@Controller('republish')
export class RepublishController {
  constructor(private readonly database: Database) {}

  @Post()
  @Allow('admin')
  @Replies(200, "Publish revocations, rooms' versions, visits and refusals again", progressSchema)
  republish(@Query({ schema: querySchema }) { cursor, limit }: RepublishQuery): Promise<Progress> {
    return republish(this.database, cursor, limit);
  }
}
