import { Gateway } from './gateway.js';
import { GatewayController } from './gateway.controller.js';
import { OpenCalls } from './open-calls.js';
import { Upstreams } from './upstreams.js';

/** Other programs' calls to providers, on the budgets of the jobs. */
export const gateway = {
  controllers: [GatewayController],
  providers: [Gateway, OpenCalls, Upstreams],
};
