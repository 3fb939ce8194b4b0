import {
  Button,
  Card,
  Checkbox,
  FileButton,
  Group,
  SegmentedControl,
  Stack,
  Text,
} from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAddressState } from '../ui/address-state.js';
import { PageHeader } from '../ui/page-header.js';
import { ErrorNote } from '../ui/states.js';
import { Preview } from './preview.js';

const MOST_MEBIBYTES = 32;

export default function ImportPage(): ReactNode {
  const t = useTranslations('imports');
  const [chosenKind, setKind] = useAddressState('kind');
  const kind = chosenKind === 'rooms' ? 'rooms' : 'students';
  const [listsEveryone, setListsEveryone] = useState(false);
  const resetPicker = useRef<() => void>(null);
  // A copy, so that what is imported is what was previewed, even if the file is saved again.
  const file = useMutation({
    mutationFn: async (chosen: File) => {
      if (chosen.size > MOST_MEBIBYTES * 2 ** 20)
        throw new Error(t('tooLarge', { most: MOST_MEBIBYTES }));
      return new Blob([await chosen.arrayBuffer()]);
    },
    // Otherwise the same file, once corrected, could not be chosen again.
    onSettled: () => resetPicker.current?.(),
  });
  return (
    <>
      <PageHeader title={t('title')} description={t('description')} />
      <Stack gap="xl" maw="56rem">
        <Card>
          <Stack align="flex-start">
            <SegmentedControl
              aria-label={t('kind')}
              data={(['students', 'rooms'] as const).map((value) => ({ value, label: t(value) }))}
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
              <FileButton
                accept=".csv,.tsv,.txt,.xlsx,.zip"
                resetRef={resetPicker}
                onChange={(chosen) => chosen && file.mutate(chosen)}
              >
                {(picker) => (
                  <Button
                    variant={file.data ? 'default' : 'filled'}
                    leftSection={<FileUp size={16} />}
                    {...picker}
                  >
                    {t('choose')}
                  </Button>
                )}
              </FileButton>
              <Text size="sm" c="dimmed" truncate>
                {file.variables?.name ?? t('formats')}
              </Text>
            </Group>
          </Stack>
        </Card>
        <ErrorNote error={file.error} />
        {file.data && (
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
