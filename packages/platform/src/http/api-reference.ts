import { applyDecorators, HttpCode, type INestApplication } from '@nestjs/common';
import { ApiOperation, ApiResponse, DocumentBuilder, SwaggerModule } from '@nestjs/swagger';
import type { z } from 'zod';
import { problemSchema } from './problem.js';

/** Sets a route's status, and describes it and its reply in the API reference. */
export function Replies(status: number, summary: string, schema?: z.ZodType): MethodDecorator {
  return applyDecorators(
    HttpCode(status),
    ApiOperation({ summary }),
    ApiResponse({ status, description: 'Done.', standardSchema: schema }),
    ApiResponse({ status: 'default', description: 'Refused.', standardSchema: problemSchema }),
  );
}

export function serveApiReference(app: INestApplication): void {
  const about = new DocumentBuilder()
    .setTitle('Catraca')
    .setDescription(
      'Enums in replies are open: a later release may add values, as it may add fields.',
    )
    .setVersion('1')
    .addBearerAuth()
    .addSecurityRequirements('bearer')
    .build();
  SwaggerModule.setup('docs', app, () => SwaggerModule.createDocument(app, about), {
    jsonDocumentUrl: 'openapi.json',
    raw: ['json'],
    customSiteTitle: 'Catraca API',
    // Swagger UI would otherwise send the document's address to an outside validator.
    swaggerOptions: { validatorUrl: null },
  });
}
