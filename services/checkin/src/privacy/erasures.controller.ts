import {
  Allow,
  Caller,
  isoTime,
  pageQuerySchema,
  pageSchema,
  Replies,
  timeField,
  toPage,
  Traced,
  type Credential,
  type Page,
  type Trace,
} from '@catraca/platform';
import { Controller, Get, Param, Post, Query } from '@nestjs/common';
import { z } from 'zod';
import type { Erasure } from '../campus/students/erasure.entities.js';
import { cpfDigitsField, matriculaField } from '../campus/students/student.schemas.js';
import { Erasures } from './erasures.js';

const querySchema = pageQuerySchema.extend({
  matricula: matriculaField.optional(),
  cpf: cpfDigitsField.optional(),
});
type ErasureQuery = z.infer<typeof querySchema>;

const erasureSchema = z
  .object({
    id: z.string().describe('The id that the student had.'),
    credentialId: z.string(),
    erasedAt: timeField,
    liftedAt: timeField.nullable(),
  })
  .meta({ id: 'Erasure' });
type ErasureView = z.infer<typeof erasureSchema>;

function present({ id, credentialId, erasedAt, liftedAt }: Erasure): ErasureView {
  return { id, credentialId, erasedAt: isoTime(erasedAt), liftedAt: isoTime(liftedAt) };
}

@Controller()
export class ErasuresController {
  constructor(private readonly erasures: Erasures) {}

  @Post('students/:id/erase')
  @Allow('admin')
  @Replies(200, "Erase a student's personal data from every service, for good", erasureSchema)
  async erase(
    @Param('id') id: string,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
  ): Promise<ErasureView> {
    return present(await this.erasures.erase(id, caller, trace));
  }

  @Get('erasures')
  @Allow('admin')
  @Replies(
    200,
    'List erasures, or find the one that blocks a matrícula or CPF',
    pageSchema(erasureSchema),
  )
  async list(@Query({ schema: querySchema }) query: ErasureQuery): Promise<Page<ErasureView>> {
    return toPage(await this.erasures.list(query), query, present);
  }

  @Post('erasures/:id/lift')
  @Allow('admin')
  @Replies(200, 'Let an erased person be registered again', erasureSchema)
  async lift(@Param('id') id: string, @Traced() trace: Trace): Promise<ErasureView> {
    return present(await this.erasures.lift(id, trace));
  }
}
