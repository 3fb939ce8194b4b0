import {
  Allow,
  Database,
  pageQuerySchema,
  pageSchema,
  Replies,
  type Page,
  type PageQuery,
} from '@catraca/platform';
import { Body, Controller, Delete, Get, Param, Post, Query } from '@nestjs/common';
import {
  authorizationSchema,
  linkCodeSchema,
  linkResultSchema,
  shopSchema,
  type LinkCode,
  type LinkResult,
  type ShopView,
} from './link.schemas.js';
import { Links } from './links.js';
import { listShops, removeShop } from './shops.js';

@Controller('connections/:name/ifood')
export class IfoodLinksController {
  constructor(
    private readonly database: Database,
    private readonly links: Links,
  ) {}

  @Post('links')
  @Allow('admin')
  @Replies(201, "Get a code for a shop's owner to enter in iFood's portal", linkCodeSchema)
  begin(@Param('name') name: string): Promise<LinkCode> {
    return this.links.begin(name);
  }

  @Post('links/:id/authorization')
  @Allow('admin')
  @Replies(200, 'Link the shops that the owner authorised', linkResultSchema)
  complete(
    @Param('name') name: string,
    @Param('id') id: string,
    @Body({ schema: authorizationSchema }) body: { authorizationCode: string },
  ): Promise<LinkResult> {
    return this.links.complete(name, id, body.authorizationCode);
  }

  @Get('shops')
  @Allow('staff')
  @Replies(200, "List an iFood connection's shops", pageSchema(shopSchema))
  shops(
    @Param('name') name: string,
    @Query({ schema: pageQuerySchema }) query: PageQuery,
  ): Promise<Page<ShopView>> {
    return this.database.read((session) => listShops(session, name, query));
  }

  @Delete('shops/:id')
  @Allow('admin')
  @Replies(204, 'Stop reading a shop; its records are kept')
  remove(@Param('name') name: string, @Param('id') id: string): Promise<void> {
    return this.database.transaction((session) => removeShop(session, name, id));
  }
}
