import { Controller, Get, Header } from '@nestjs/common';
import { ApiOperation } from '@nestjs/swagger';
import { Registry } from 'prom-client';
import { Allow } from '../access/roles.js';
import { Platform } from '../platform.js';

@Controller('metrics')
export class MetricsController {
  constructor(private readonly platform: Platform) {}

  @Get()
  @Allow('staff', 'viewer')
  @Header('content-type', Registry.PROMETHEUS_CONTENT_TYPE)
  @ApiOperation({ summary: 'Prometheus metrics of this process' })
  read(): Promise<string> {
    return this.platform.metrics.metrics();
  }
}
