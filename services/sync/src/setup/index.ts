import { Connections } from './connections.js';
import { ConnectionsController } from './connections.controller.js';
import { ConnectorsController } from './connectors.controller.js';

/** Choosing a connector, and creating, editing and deleting connections. */
export const setup = {
  controllers: [ConnectorsController, ConnectionsController],
  providers: [Connections],
};
