import type { Connector } from '@catraca/connector-kit';
import { WARNINGS_IN_PORTUGUESE } from '@catraca/connector-kit/document-text';
import { Allow, pageSchema, Replies, type Page } from '@catraca/platform';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { projectFieldsOf } from '../connections/project-links.js';
import { Connectors } from '../connections/registry.js';
import { connectionRulesSchema } from '../connections/rules.js';
import {
  actionSchema,
  describeAction,
  jsonSchemaField,
  toJsonSchema,
  wordsByName,
  wordsSchema,
} from '../hosting/descriptions.js';
import { describeReport, reportSchema } from '../hosting/reports/descriptions.js';

const words = { label: wordsSchema.optional(), hint: wordsSchema.optional() };

const jobPathField = z.string().describe("Where to get it, with :id for a completed job's id.");

const connectorSchema = z
  .object({
    name: z.string(),
    ...words,
    settings: jsonSchemaField,
    secrets: jsonSchemaField,
    input: jsonSchemaField,
    limits: connectionRulesSchema,
    accounts: z.object({
      ...words,
      one: words.label.describe('What one of them is called.'),
      list: z.string().optional().describe('The kind of list that a spreadsheet of them is.'),
      areUnused: z.boolean().optional(),
    }),
    stages: wordsByName,
    counts: wordsByName,
    kinds: wordsByName,
    units: wordsByName,
    listColumns: z.record(z.string(), wordsByName).describe('By the kind of list, and the field.'),
    canPreview: z.boolean(),
    tracksDeletions: z.boolean().describe("Whether a connection's trackDeletions does anything."),
    reports: z.array(reportSchema),
    actions: z.array(actionSchema),
    downloads: z.array(
      z.object({ name: z.string(), label: words.label, ending: z.string(), path: jobPathField }),
    ),
    feedsTimetable: z.boolean().optional(),
    warnings: z.object({ ...words, label: wordsSchema, path: jobPathField }).optional(),
    questions: z
      .object({ outline: z.string(), passage: z.string() })
      .optional()
      .describe(
        'If it answers questions about projects: where an answer and its passages are read.',
      ),
    portuguese: z.record(z.string(), z.string()).describe('Its messages by code, in ICU syntax.'),
  })
  .meta({ id: 'Connector' });
type ConnectorView = z.infer<typeof connectorSchema>;

function describe(connector: Connector): ConnectorView {
  const { name, label, hint, limits, reports = [], actions = [] } = connector;
  const { accounts = {}, stages = {}, counts = {}, portuguese = {} } = connector;
  const readsDocuments = projectFieldsOf(connector).length > 0;
  return {
    name,
    label,
    hint,
    settings: toJsonSchema(connector.settings),
    secrets: toJsonSchema(connector.secrets),
    input: toJsonSchema(connector.input),
    limits,
    accounts,
    stages,
    counts,
    kinds: connector.kinds ?? {},
    units: connector.units ?? {},
    listColumns: connector.listColumns ?? {},
    canPreview: connector.preview !== undefined,
    tracksDeletions: connector.tracksDeletions ?? false,
    reports: reports.map(describeReport),
    actions: actions.map(describeAction),
    downloads: connector.downloads ?? [],
    feedsTimetable: connector.feedsTimetable,
    warnings: connector.warnings,
    questions: connector.questions,
    portuguese: { ...(readsDocuments && WARNINGS_IN_PORTUGUESE), ...portuguese },
  };
}

@Controller('connectors')
export class ConnectorsController {
  constructor(private readonly connectors: Connectors) {}

  @Get()
  @Allow('operator')
  @Replies(200, 'List the connectors and what each takes', pageSchema(connectorSchema))
  list(): Page<ConnectorView> {
    return { items: this.connectors.all.map(describe), nextCursor: null };
  }
}
