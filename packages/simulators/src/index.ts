import { httpOptions, startHttpApi } from './http/index.js';
import { onerosterOptions, startOneRoster } from './oneroster/index.js';
import { siscomexSimulators } from './siscomex/index.js';
import { siegSimulators } from './sieg/index.js';
import { ifoodSimulators } from './ifood/index.js';
import { bedrockSimulators } from './bedrock/index.js';
import type { Simulator } from './simulator.js';

export { startHttpApi, type HttpSimulation } from './http/index.js';
export { startOneRoster, type OneRosterSimulation } from './oneroster/index.js';
export { makeStudent, type RosterUser } from './oneroster/users.js';
export * from './siscomex/index.js';
export * from './sieg/index.js';
export * from './ifood/index.js';
export * from './bedrock/index.js';
export type { Simulation, Simulator } from './simulator.js';

/** By the name of the connector that each one serves. */
export const SIMULATORS: Record<string, Simulator> = {
  http: { options: httpOptions, start: startHttpApi },
  oneroster: { options: onerosterOptions, start: startOneRoster },
  ...siscomexSimulators,
  ...siegSimulators,
  ...ifoodSimulators,
  ...bedrockSimulators,
};
