import { Database } from '@catraca/platform';
import type { Extension } from '../extension.js';
import { AnalysisController } from './analysis.controller.js';
import { bedrockConnector } from './connector.js';
import { Model } from './model.js';
import { Questions } from './questions.js';
import { Spending } from './spending.js';

export const bedrock: Extension = {
  connector: { inject: [Database, Model], make: bedrockConnector },
  controllers: [AnalysisController],
  providers: [Model, Questions],
  entities: [Spending],
};
