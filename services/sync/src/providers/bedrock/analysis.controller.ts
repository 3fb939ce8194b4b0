import {
  Allow,
  Caller,
  Database,
  Replies,
  Traced,
  type Credential,
  type Trace,
} from '@catraca/platform';
import { Body, Controller, Get, Param, Post, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiAcceptedResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { projectPathSchema, type ProjectPath } from '../../documents/project.schemas.js';
import {
  answerSchema,
  questionSchema,
  reportQuerySchema,
  startedSchema,
  type Question,
  type ReportQuery,
  type Started,
} from './ask.schemas.js';
import { toMarkdown } from './markdown.js';
import { Questions } from './questions.js';
import { readReport } from './read-report.js';
import type { Report } from './report.js';

@Controller()
export class AnalysisController {
  constructor(
    private readonly database: Database,
    private readonly questions: Questions,
  ) {}

  @Post('projects/:project/ask')
  @Allow('staff')
  @Replies(200, "Ask about a project's documents", answerSchema)
  @ApiAcceptedResponse({ description: 'Left to a job.', standardSchema: startedSchema })
  async ask(
    @Param({ schema: projectPathSchema }) { project }: ProjectPath,
    @Body({ schema: questionSchema }) question: Question,
    @Caller() caller: Credential,
    @Traced() trace: Trace,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<Report | Started> {
    const result = await this.questions.ask(project, question, caller.id, trace);
    if ('id' in result) reply.status(202);
    return result;
  }

  @Get('jobs/:id/report')
  @Allow('staff')
  @Replies(200, "Export a bedrock job's report or answer")
  async report(
    @Param('id') id: string,
    @Query({ schema: reportQuerySchema }) { format }: ReportQuery,
  ): Promise<Report | StreamableFile> {
    const report = await readReport(this.database, id);
    if (format === 'json') return report;
    return new StreamableFile(Buffer.from(toMarkdown(report)), {
      type: 'text/markdown; charset=utf-8',
      disposition: `attachment; filename="${report.jobId}.md"`,
    });
  }
}
