import { stringifyExactJson } from '@catraca/connector-kit';
import { Allow, BodyLimit, Replies } from '@catraca/platform';
import { Body, Controller, Post, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { draftSchema, previewSchema, type Draft } from './preview.schemas.js';
import { Previews } from './previews.js';

@Controller('connections')
export class PreviewController {
  constructor(private readonly previews: Previews) {}

  @Post('preview')
  @Allow('admin')
  @BodyLimit(16)
  @Replies(200, "Read a connection's first pages, and store nothing", previewSchema)
  async preview(
    @Body({ schema: draftSchema }) draft: Draft,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<string | undefined> {
    // Written here, so that the records' numbers stay exact.
    const json = stringifyExactJson(await this.previews.of(draft));
    void reply.type('application/json');
    return json;
  }
}
