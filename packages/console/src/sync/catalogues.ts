import { preview, signs } from './connections/preview-messages.js';
import { fieldHints } from './form/field-hints.js';
import { lists } from './list-messages.js';
import { choices, fields } from './form/field-names.js';
import { documents, unreadKinds } from './jobs/document-messages.js';
import { connectors, stages, sync, units, waits } from './messages.js';

export const syncCatalogues = {
  choices,
  lists,
  connectors,
  documents,
  fieldHints,
  fields,
  preview,
  signs,
  stages,
  sync,
  units,
  unreadKinds,
  waits,
};
