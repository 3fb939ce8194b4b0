import { Allow, Relays, Replies } from '@catraca/platform';
import {
  applyDecorators,
  Controller,
  Get,
  Param,
  RequestMapping,
  RequestMethod,
  Res,
} from '@nestjs/common';
import { ApiHeader, ApiOperation, ApiParam, ApiResponse } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { z } from 'zod';
import { Requests } from '../hosting/requests.js';
import { Gateway } from './gateway.js';
import { proxyPathOf } from './request/address.js';

const gatewaySchema = z
  .object({
    path: z.string().describe("Programs use it in place of the provider's origin."),
    origin: z.string().nullable().describe('Null if the connector declares no gateway.'),
    example: z.object({ method: z.string(), path: z.string(), body: z.string().optional() }),
  })
  .meta({ id: 'Gateway' });

function Proxies(method: keyof typeof RequestMethod): MethodDecorator {
  return applyDecorators(
    RequestMapping({ method: RequestMethod[method], path: 'proxy/*' }),
    Allow('gateway'),
    Relays(),
    ApiOperation({ summary: "Call the provider, with the connection's credential and budget" }),
    ApiParam({ name: 'name', type: String }),
    ApiParam({ name: 'path', type: String, description: "The provider's path, with its slashes." }),
    ApiHeader({ name: 'Prefer', description: 'wait=SECONDS bounds the wait for a permit.' }),
    ApiResponse({
      status: 'default',
      description: "The provider's reply, which has the header Catraca-Relayed, or else a problem.",
    }),
  );
}

@Controller('connections/:name')
export class GatewayController {
  constructor(
    private readonly gateway: Gateway,
    private readonly requests: Requests,
  ) {}

  @Get('gateway')
  @Allow('operator', 'gateway')
  @Replies(200, 'Read how programs call the provider through a connection', gatewaySchema)
  async describe(@Param('name') name: string): Promise<z.infer<typeof gatewaySchema>> {
    const { connector, connection, origins } = await this.requests.setup(name);
    const example = connector.gateway?.example?.(connection.settings);
    const { method = 'GET', path = '/PATH', body } = example ?? {};
    return {
      path: proxyPathOf(name),
      origin: (connector.gateway && origins[0]) ?? null,
      example: { method, path, body: body && JSON.stringify(body) },
    };
  }

  /** Fastify sends HEAD here too. */
  @Proxies('GET')
  get(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }

  @Proxies('POST')
  post(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }

  @Proxies('PUT')
  put(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }

  @Proxies('PATCH')
  patch(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }

  @Proxies('DELETE')
  delete(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }

  @Proxies('OPTIONS')
  options(@Res() reply: FastifyReply): Promise<void> {
    return this.gateway.serve(reply);
  }
}
