import { fieldHints } from './form/field-hints.js';
import { choices, fields } from './form/field-names.js';
import { connectors, stages, sync, units, waits } from './messages.js';

export const syncCatalogues = {
  choices,
  connectors,
  fieldHints,
  fields,
  stages,
  sync,
  units,
  waits,
};
