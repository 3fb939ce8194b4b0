import { ActionsController } from './actions.controller.js';
import { Contexts } from './contexts.js';
import { FileBatch, FileClaim } from './files/file.entities.js';
import { StagedFiles } from './files/files.js';
import { FileLedger } from './files/ledger.js';
import { FileSweeper } from './files/sweeper.js';
import { Reports } from './reports/reports.js';
import { ReportsController } from './reports/reports.controller.js';
import { Requests } from './requests.js';
import { StateRow } from './state.entity.js';
import { UpkeepRunner } from './upkeep.js';

/** The engine's side of the connector kit: what connectors are given, and what they declare. */
export const hosting = {
  controllers: [ReportsController, ActionsController],
  providers: [Contexts, Requests, Reports, UpkeepRunner, StagedFiles, FileLedger, FileSweeper],
  entities: [StateRow, FileBatch, FileClaim],
};
