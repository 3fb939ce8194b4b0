import { Alert, Button, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useId, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api, withQuery } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { Section } from '../ui/section.js';
import { ErrorNote, Loaded } from '../ui/states.js';
import { Outcome, type ImportResult } from './outcome.js';

interface Props {
  kind: 'students' | 'rooms';
  content: Blob;
  listsEveryone: boolean;
}

/** Shows what the file would change, and on a press makes those changes. */
export function Preview({ kind, content, listsEveryone }: Props): ReactNode {
  const t = useTranslations('imports');
  const upload = (query: { dryRun?: true; deactivateMissing?: number }): Promise<ImportResult> =>
    api('POST', withQuery(`/${kind}/import`, query), { body: content });
  const preview = useQuery({
    queryKey: ['import', useId()],
    queryFn: () =>
      upload({
        dryRun: true,
        ...(listsEveryone && { deactivateMissing: Number.MAX_SAFE_INTEGER }),
      }),
    staleTime: 'static',
    gcTime: 0,
  });
  // The server refuses the file if more are missing by now than the preview showed.
  const run = useAction(() => upload({ deactivateMissing: preview.data?.deactivated }));

  if (run.data) {
    return (
      <Section title={t('result')}>
        <Alert icon={<Check size={20} />}>{t('done')}</Alert>
        <Outcome result={run.data} />
      </Section>
    );
  }
  const { created = 0, updated = 0, deactivated = 0 } = preview.data ?? {};
  const count = created + updated + deactivated;
  const confirm = (
    <Button disabled={count === 0} loading={run.isPending} onClick={() => run.mutate()}>
      {t('apply', { count })}
    </Button>
  );
  return (
    <Section title={t('preview')} action={preview.data && confirm}>
      <Text size="sm" c="dimmed">
        {t('previewHint')}
      </Text>
      <ErrorNote error={run.error} />
      <Loaded query={preview}>{(result) => <Outcome result={result} />}</Loaded>
    </Section>
  );
}
