import type { ImportResult } from '@catraca/api-client';
import type { ReactNode } from 'react';
import { api } from '../api/client.js';
import { useFieldLabel } from '../i18n/server-text.js';
import { headingsToShow, Layout } from './layout.js';
import { Outcome, type Kind } from './outcome.js';
import { PreviewSection, ResultSection } from './sections.js';
import { useImport } from './use-import.js';

const FIELDS: Record<Kind, string[]> = {
  students: [
    'matricula',
    'name',
    'surname',
    'cpf',
    'email',
    'card',
    'active',
    'status',
    'inactive',
    'leftOn',
  ],
  rooms: [
    'code',
    'capacity',
    'type',
    'building',
    'timeZone',
    'openingHours',
    'closed',
    'doorCodeRequired',
    'seatHoldMinutes',
    'typicalStayMinutes',
    'classAccess',
  ],
};

interface Props {
  kind: Kind;
  content: Blob;
  listsEveryone: boolean;
}

/** Shows what the file would change, and on a press makes those changes. */
export function Preview({ kind, content, listsEveryone }: Props): ReactNode {
  const labelOf = useFieldLabel();
  const fields = FIELDS[kind].map((value) => ({ value, label: labelOf(value) }));
  const file = useImport<ImportResult>({
    upload: (query, mostMissing) =>
      api.post(`/${kind}/import`, {
        query: { ...query, ...(listsEveryone && { deactivateMissing: mostMissing }) },
        body: content,
      }),
    missingIn: (preview) => preview.deactivated,
  });

  const { run } = file;
  if (run.data) {
    return (
      <>
        <ResultSection>
          <Outcome kind={kind} result={run.data} />
        </ResultSection>
        <Layout fields={fields} sheets={run.data.sheets} headings={headingsToShow(run)} />
      </>
    );
  }
  return (
    <>
      <Layout fields={fields} {...file.layout} />
      <PreviewSection of={file} changesIn={(it) => it.created + it.updated + (it.deactivated ?? 0)}>
        {(result) => <Outcome kind={kind} result={result} />}
      </PreviewSection>
    </>
  );
}
