import {
  unreadPartSchema,
  unreadPartsOf,
  warningSchema,
  warningsOf,
} from '@catraca/connector-kit/document-text';
import { complaint, idField, isoTime, textField, timeField } from '@catraca/platform';
import { z } from 'zod';
import { FORMATS, type DocumentRow } from './project.entities.js';

export const projectPathSchema = z.object({ project: textField(200) });
export type ProjectPath = z.infer<typeof projectPathSchema>;

export const documentPathSchema = projectPathSchema.extend({ name: textField(255) });
export type DocumentPath = z.infer<typeof documentPathSchema>;

export const MAX_PROJECT_DOCUMENTS = 2000;

const connection = idField
  .optional()
  .describe("Gives the project to this connection's operators too.");

/** No URL can hold "." or ".." as a part of its path. */
const newName = projectPathSchema.shape.project.refine(
  (name) => !/^\.\.?$/.test(name),
  complaint('only_dots', 'must be more than dots'),
);

export const newProjectSchema = z
  .strictObject({ name: newName, connection })
  .meta({ id: 'NewProject' });
export type NewProject = z.infer<typeof newProjectSchema>;

export const announcementSchema = z
  .strictObject({ names: z.array(z.string()).max(MAX_PROJECT_DOCUMENTS) })
  .meta({ id: 'UploadAnnouncement' });
export type Announcement = z.infer<typeof announcementSchema>;

export const uploadQuerySchema = z.object({
  connection,
  replace: z
    .boolean()
    .optional()
    .describe('With false, a different file of that name is kept: 409 document_exists.'),
});
export type UploadQuery = z.infer<typeof uploadQuerySchema>;

export const projectSchema = z
  .object({
    name: z.string(),
    documents: z.int(),
    characters: z.int(),
    connections: z.array(z.string()).describe('Their operators may use it.'),
  })
  .meta({ id: 'Project' });
export type ProjectView = z.infer<typeof projectSchema>;

export const projectStateSchema = projectSchema.extend({
  arriving: z.array(z.string()).describe('The documents that are still being sent or read.'),
});
export type ProjectState = z.infer<typeof projectStateSchema>;

export const documentSchema = z
  .object({
    name: z.string(),
    format: z.enum(FORMATS),
    bytes: z.int(),
    sha256: z.string(),
    characters: z.int(),
    pagesWithoutText: z.array(z.int()),
    unreadable: z.string().nullable().describe('Why no text could be taken from it.'),
    unreadParts: z.array(unreadPartSchema).describe('What a reader sees and the model will not.'),
    warnings: z.array(warningSchema).describe('The last two as messages, with codes.'),
    uploadedAt: timeField,
  })
  .meta({ id: 'Document' });
export type DocumentView = z.infer<typeof documentSchema>;

export function presentDocument(row: DocumentRow): DocumentView {
  const { id, project, passages, sweepAt, textSha256, whyUnreadable, uploadedAt, ...shown } = row;
  const gaps = { unreadParts: unreadPartsOf(row), warnings: warningsOf(row) };
  return { ...shown, ...gaps, uploadedAt: isoTime(uploadedAt) };
}
