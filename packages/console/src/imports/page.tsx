import { Card, Checkbox, Group, SegmentedControl, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { EnrolmentPreview } from '../enrolments/import-preview.js';
import { TimetablePreview } from '../timetable/import/preview.js';
import { useAddressState } from '../ui/address-state.js';
import { FilePicker } from '../ui/fields.js';
import { PageHeader } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { Preview } from './preview.js';

const MOST_MEBIBYTES = 32;
const KINDS = ['students', 'rooms', 'timetable', 'enrolments'] as const;

export default function ImportPage(): ReactNode {
  const t = useTranslations('imports');
  const [chosenKind, setKind] = useAddressState('kind');
  const kind = KINDS.find((it) => it === chosenKind) ?? 'students';
  const [listsEveryone, setListsEveryone] = useState(false);
  // A copy, so that what is imported is what was previewed, even if the file is saved again.
  const file = useMutation({
    mutationFn: async (chosen: File) => {
      if (chosen.size > MOST_MEBIBYTES * 2 ** 20)
        throw new Error(t('tooLarge', { most: MOST_MEBIBYTES }));
      return new Blob([await chosen.arrayBuffer()]);
    },
  });
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Stack gap="xl" maw="56rem">
        <Card>
          <Stack align="flex-start">
            <SegmentedControl
              aria-label={t('kind')}
              data={KINDS.map((value) => ({ value, label: t(value) }))}
              value={kind}
              onChange={setKind}
            />
            <Text size="sm">{t.rich(`${kind}Columns`, { b: (words) => <b>{words}</b> })}</Text>
            {kind === 'students' && (
              <Checkbox
                label={t('listsEveryone')}
                description={t('listsEveryoneHint')}
                checked={listsEveryone}
                onChange={(event) => setListsEveryone(event.target.checked)}
              />
            )}
            <Group gap="sm" maw="100%">
              <FilePicker
                label={t('choose')}
                accept=".csv,.tsv,.txt,.xlsx,.zip,.ics"
                size="sm"
                variant={file.data ? 'default' : 'filled'}
                leftSection={<FileUp size={16} />}
                onPick={([chosen]) => file.mutate(chosen)}
              />
              <Text size="sm" c="dimmed" truncate>
                {file.variables?.name ?? t(kind === 'timetable' ? 'timetableFormats' : 'formats')}
              </Text>
            </Group>
          </Stack>
        </Card>
        <ErrorNote error={file.error} />
        {file.data && kind === 'timetable' && (
          <TimetablePreview key={file.submittedAt} content={file.data} />
        )}
        {file.data && kind === 'enrolments' && (
          <EnrolmentPreview key={file.submittedAt} content={file.data} />
        )}
        {file.data && (kind === 'students' || kind === 'rooms') && (
          <Preview
            key={[file.submittedAt, kind, listsEveryone].join()}
            kind={kind}
            content={file.data}
            listsEveryone={listsEveryone && kind === 'students'}
          />
        )}
      </Stack>
    </>
  );
}
