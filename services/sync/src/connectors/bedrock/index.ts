import { Database } from '@catraca/platform';
import type { Extension } from '../../extension.js';
import { AddUnreadParts } from '../../projects/add-unread-parts.js';
import { CreateProjectTables } from '../../projects/create-project-tables.js';
import { DocumentRow, PassageRow, Project } from '../../projects/project.entities.js';
import { ProjectsController } from '../../projects/projects.controller.js';
import { Projects } from '../../projects/projects.js';
import { Sweeper } from '../../projects/sweeper.js';
import { TextExtractor } from '../../projects/text-extractor.js';
import { AnalysisController } from './analysis.controller.js';
import { bedrockConnector } from './connector.js';
import { Model } from './model.js';
import { Questions } from './questions.js';
import { CreateSpendingTable, Spending } from './spending.js';

export const bedrock: Extension = {
  connector: { inject: [Database, Model], make: bedrockConnector },
  controllers: [ProjectsController, AnalysisController],
  providers: [Projects, TextExtractor, Sweeper, Model, Questions],
  entities: [Project, DocumentRow, PassageRow, Spending],
  migrations: [CreateProjectTables, CreateSpendingTable, AddUnreadParts],
};
