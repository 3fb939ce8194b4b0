import { Allow, pageSchema, Replies, type Page } from '@catraca/platform';
import { Controller, Get } from '@nestjs/common';
import { z } from 'zod';
import { connectionRulesSchema } from '../limits/rules.js';
import { Connectors } from './registry.js';

const jsonSchema = z.record(z.string(), z.unknown()).describe('A JSON Schema.');
const connectorSchema = z.object({
  name: z.string(),
  settings: jsonSchema,
  secrets: jsonSchema,
  input: jsonSchema,
  limits: connectionRulesSchema,
});

const describe = (schema: z.ZodType): Record<string, unknown> =>
  z.toJSONSchema(schema, { io: 'input' });

@Controller('connectors')
export class ConnectorsController {
  constructor(private readonly connectors: Connectors) {}

  @Get()
  @Allow('staff')
  @Replies(200, 'List the connectors and what each takes', pageSchema(connectorSchema))
  list(): Page<z.infer<typeof connectorSchema>> {
    const items = this.connectors.all.map(({ name, settings, secrets, input, limits }) => ({
      name,
      settings: describe(settings),
      secrets: describe(secrets),
      input: describe(input),
      limits,
    }));
    return { items, nextCursor: null };
  }
}
