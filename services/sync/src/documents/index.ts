import { DocumentsController } from './documents.controller.js';
import { DocumentRow, PassageRow, Project } from './project.entities.js';
import { ProjectsController } from './projects.controller.js';
import { QuestionsController } from './questions.controller.js';
import { Sweeper } from './sweeper.js';
import { TextExtractor } from './text-extractor.js';
import { UploadRow } from './upload.entity.js';
import { Uploads } from './uploads.js';

/** Projects, and the text of the documents that users upload to them. */
export const documents = {
  controllers: [ProjectsController, DocumentsController, QuestionsController],
  providers: [TextExtractor, Sweeper, Uploads],
  entities: [Project, DocumentRow, PassageRow, UploadRow],
};
