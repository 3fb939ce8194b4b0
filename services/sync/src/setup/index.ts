import { AccountsController } from './accounts/accounts.controller.js';
import { Connections } from './connections.js';
import { ConnectionsController } from './connections.controller.js';
import { ConnectorsController } from './connectors.controller.js';
import { PathGuards } from './path-guards.js';
import { Drafts } from './preview/drafts.js';
import { PreviewController } from './preview/preview.controller.js';

/** Choosing a connector, and previewing, creating, editing and deleting connections. */
export const setup = {
  controllers: [ConnectorsController, ConnectionsController, AccountsController, PreviewController],
  providers: [PathGuards, Connections, Drafts],
};
