import {
  Allow,
  pageQuerySchema,
  pageSchema,
  Replies,
  toPage,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Controller, Get, Param, Query } from '@nestjs/common';
import { Occupancy, occupancySchema, presentOccupancy, type OccupancyView } from './occupancy.js';

@Controller('analytics/rooms')
export class OccupancyController {
  constructor(private readonly occupancy: Occupancy) {}

  @Get()
  @Allow('staff', 'viewer')
  @Replies(200, 'List the occupancy of every room', pageSchema(occupancySchema))
  async list(@Query({ schema: pageQuerySchema }) query: PageQuery): Promise<Page<OccupancyView>> {
    return toPage(await this.occupancy.list(query), query, presentOccupancy);
  }

  @Get(':id')
  @Allow('staff', 'viewer')
  @Replies(200, "Read a room's occupancy", occupancySchema)
  async get(@Param('id') id: string): Promise<OccupancyView> {
    return presentOccupancy(await this.occupancy.ofRoom(id));
  }
}
