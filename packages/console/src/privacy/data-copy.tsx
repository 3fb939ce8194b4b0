import type { StudentData } from '@catraca/api-client';
import { Button, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useServerText } from '../i18n/server-text.js';
import { useIsAdmin } from '../session/session.js';
import { withQuery } from '../ui/address-state.js';
import { DataTable } from '../ui/data-table.js';
import { Dialog } from '../ui/dialog.js';
import { saveFile } from '../ui/download-button.js';
import { Hint, Panel, Section } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { Actor, Moment, useSummary } from './entry-parts.js';

const ENTRIES_SHOWN = 20;

function Copy({ copy }: { copy: StudentData }): ReactNode {
  const t = useTranslations('dataCopy');
  const trail = useTranslations('audit');
  const say = useServerText();
  const summaryOf = useSummary();
  const said = (it: StudentData['about']['notes'][number]): string => say(it.text, it);
  const kinds = copy.about.kinds.map(({ title, origin, purpose }) => ({
    title: said(title),
    origin: said(origin),
    purpose: said(purpose),
  }));
  const notes = copy.about.notes.map(said);
  const [audit = [], bulkExports = []] = [copy.audit, copy.bulkExports].map((entries) =>
    entries.map((it) => ({ ...it, summary: summaryOf(it) })),
  );
  const latest = [...audit, ...bulkExports].sort((a, b) => b.at.localeCompare(a.at));

  /** In the reader's language. */
  function save(): void {
    const json = JSON.stringify({ ...copy, about: { kinds, notes }, audit, bulkExports }, null, 2);
    saveFile(new Blob([json], { type: 'application/json' }), `${copy.student.matricula}.json`);
  }
  return (
    <Stack>
      <Text>
        {t('holds', {
          visits: copy.visits.length,
          refusals: copy.refusals.length,
          corrections: copy.corrections.length,
        })}
      </Text>
      <Button leftSection={<Download size={16} />} onClick={save}>
        {t('download')}
      </Button>
      {kinds.map(({ title, origin, purpose }) => (
        <div key={title}>
          <Text fw={600}>{title}</Text>
          <Hint>{`${t('origin')}: ${origin}`}</Hint>
          <Hint>{`${t('purpose')}: ${purpose}`}</Hint>
        </div>
      ))}
      <Text size="sm">{notes.join(' ')}</Text>
      <Section title={t('seenBy')}>
        <DataTable
          rows={latest.slice(0, ENTRIES_SHOWN)}
          columns={[
            { title: trail('what'), cell: (it) => it.summary },
            { title: trail('who'), cell: (it) => <Actor actor={it.actor} /> },
            { title: trail('when'), cell: (it) => <Moment time={it.at} /> },
          ]}
        />
      </Section>
    </Stack>
  );
}

/** For the student or an administrator. Each copy goes in the trail, so none is made unasked. */
export function DataCopy({ studentId }: { studentId: string }): ReactNode {
  const t = useTranslations('dataCopy');
  const trail = useTranslations('audit');
  const isAdmin = useIsAdmin();
  const making = useMutation({
    mutationFn: () => api.get('/students/{id}/data', { path: { id: studentId } }),
  });
  return (
    <Panel
      title={t(isAdmin ? 'others' : 'own')}
      description={t(isAdmin ? 'othersHint' : 'ownHint')}
    >
      <Group gap="xs">
        <Button variant="default" loading={making.isPending} onClick={() => making.mutate()}>
          {t('make')}
        </Button>
        {isAdmin && (
          <Button variant="subtle" component={Link} to={withQuery('/audit', { studentId })}>
            {trail('title')}
          </Button>
        )}
      </Group>
      <ErrorNote error={making.error} />
      {making.data && (
        <Dialog title={t('title')} size="xl" onClose={making.reset}>
          <Copy copy={making.data} />
        </Dialog>
      )}
    </Panel>
  );
}
