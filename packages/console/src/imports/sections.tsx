import { Alert, Button } from '@mantine/core';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { Hint, Section } from '../ui/layout.js';
import { ErrorNote, Loaded } from '../ui/states.js';
import type { FileImport } from './use-import.js';

interface PreviewProps<Result> {
  of: FileImport<Result>;
  changesIn: (preview: Result) => number;
  children: (preview: Result) => ReactNode;
}

/** What a file would change, and the button that makes those changes. */
export function PreviewSection<Result>({
  of: { preview, run },
  changesIn,
  children,
}: PreviewProps<Result>): ReactNode {
  const t = useTranslations('imports');
  const count = preview.data ? changesIn(preview.data) : 0;
  const confirm = (
    <Button disabled={count === 0} loading={run.isPending} onClick={() => run.mutate()}>
      {t('apply', { count })}
    </Button>
  );
  return (
    <Section title={t('preview')} action={preview.data ? confirm : undefined}>
      <Hint>{t('previewHint')}</Hint>
      <ErrorNote error={run.error} />
      <Loaded query={preview}>{children}</Loaded>
    </Section>
  );
}

export function ResultSection({
  action,
  children,
}: {
  action?: ReactNode;
  children: ReactNode;
}): ReactNode {
  const t = useTranslations('imports');
  return (
    <Section title={t('result')} action={action}>
      <Alert icon={<Check size={20} />}>{t('done')}</Alert>
      {children}
    </Section>
  );
}
