import type { ImportResult } from '@catraca/api-client';
import { Alert, Button } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { useFieldLabel } from '../i18n/server-text.js';
import { Hint, Section } from '../ui/layout.js';
import { ErrorNote, Loaded } from '../ui/states.js';
import { headingsToShow, Layout, type Assignment, type Heading } from './layout.js';
import { Outcome, type Kind } from './outcome.js';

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
  const t = useTranslations('imports');
  const labelOf = useFieldLabel();
  const choices = FIELDS[kind].map((value) => ({ value, label: labelOf(value) }));
  const [assigned, setAssigned] = useState<Assignment>({});
  // The headings at the last assignment, which stay in place while the file is read again.
  const [shown, setShown] = useState<Heading[]>();
  const upload = (query: {
    dryRun?: 'true';
    deactivateMissing?: number;
  }): Promise<ImportResult> => {
    const columns = shown && JSON.stringify(assigned);
    return api.post(`/${kind}/import`, { query: { ...query, columns }, body: content });
  };
  const preview = useQuery({
    queryKey: ['import', useId(), assigned],
    queryFn: () =>
      upload({
        dryRun: 'true',
        ...(listsEveryone && { deactivateMissing: Number.MAX_SAFE_INTEGER }),
      }),
    staleTime: 'static',
    gcTime: 0,
  });
  // The server refuses the file if more are missing by now than the preview showed.
  const run = useAction(() => upload({ deactivateMissing: preview.data?.deactivated }));

  if (run.data) {
    return (
      <>
        <Section title={t('result')}>
          <Alert icon={<Check size={20} />}>{t('done')}</Alert>
          <Outcome kind={kind} result={run.data} />
        </Section>
        <Layout fields={choices} sheets={run.data.sheets} headings={headingsToShow(run)} />
      </>
    );
  }

  const headings = headingsToShow(preview, assigned, shown);
  const assign = (heading: string, field: string | null): void => {
    setShown(headings);
    setAssigned({ ...assigned, [heading]: field });
  };
  const { created = 0, updated = 0, deactivated = 0 } = preview.data ?? {};
  const count = created + updated + deactivated;
  const confirm = (
    <Button disabled={count === 0} loading={run.isPending} onClick={() => run.mutate()}>
      {t('apply', { count })}
    </Button>
  );
  return (
    <>
      <Layout
        fields={choices}
        sheets={preview.data?.sheets}
        headings={headings}
        assign={run.isPending ? undefined : assign}
      />
      <Section title={t('preview')} action={preview.data && confirm}>
        <Hint>{t('previewHint')}</Hint>
        <ErrorNote error={run.error} />
        <Loaded query={preview}>{(result) => <Outcome kind={kind} result={result} />}</Loaded>
      </Section>
    </>
  );
}
