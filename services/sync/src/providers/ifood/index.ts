import type { Extension } from '../extension.js';
import { makeConnector } from './connector.js';
import { Callers } from './links/callers.js';
import { Grants } from './links/grants.js';
import { Keeper } from './links/keeper.js';
import { IfoodLinksController } from './links/links.controller.js';
import { Links } from './links/links.js';
import { IfoodReportsController } from './reports/reports.controller.js';
import { GrantRow, LinkedShop, Reading } from './tables.js';
import { Upkeep } from './upkeep.js';

export const ifood: Extension = {
  connector: { inject: [Grants], make: makeConnector },
  controllers: [IfoodLinksController, IfoodReportsController],
  providers: [Callers, Grants, Links, Keeper, Upkeep],
  entities: [GrantRow, LinkedShop, Reading],
};
