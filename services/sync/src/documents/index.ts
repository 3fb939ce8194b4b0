import { DocumentRow, PassageRow, Project } from './project.entities.js';
import { ProjectsController } from './projects.controller.js';
import { Sweeper } from './sweeper.js';
import { TextExtractor } from './text-extractor.js';

/** Projects, and the text of the documents that users upload to them. */
export const documents = {
  controllers: [ProjectsController],
  providers: [TextExtractor, Sweeper],
  entities: [Project, DocumentRow, PassageRow],
};
