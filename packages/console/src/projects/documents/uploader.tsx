import { ApiError } from '@catraca/api-client';
import { Button, FileButton, Group, Stack, Text } from '@mantine/core';
import { useMutation } from '@tanstack/react-query';
import { FolderUp } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAction } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { WarningNote } from '../../sync/jobs/warnings.js';
import { FilePicker } from '../../ui/fields.js';
import { ErrorNote, ListAlert } from '../../ui/states.js';
import { named, resolved, type Choice, type Picked } from './picked-files.js';
import { MAX_FILE_MIB, namesIn, sendFiles, type Destination, type Progress } from './send-files.js';

const NAMES_SHOWN = 10;
/** React's types lack the attribute, which every browser has. */
const PICKS_FOLDER: object = { webkitdirectory: '' };

interface Clash {
  files: Picked[];
  existing: Set<string>;
}

function FolderPicker(props: { disabled: boolean; onPick: (files: File[]) => void }): ReactNode {
  const t = useTranslations('projects');
  const reset = useRef<() => void>(null);
  function pick(files: File[]): void {
    props.onPick(files);
    reset.current?.();
  }
  return (
    <FileButton multiple inputProps={PICKS_FOLDER} resetRef={reset} onChange={pick}>
      {(opener) => (
        <Button
          {...opener}
          size="xs"
          variant="default"
          leftSection={<FolderUp size={14} />}
          disabled={props.disabled}
        >
          {t('addFolder')}
        </Button>
      )}
    </FileButton>
  );
}

/** In place rather than in a dialog, since a job's form is one already. */
function TakenNames(props: Clash & { answer: (choice?: Choice) => void }): ReactNode {
  const { files, existing, answer } = props;
  const t = useTranslations();
  const names = files.map(({ name }) => name).filter((name) => existing.has(name));
  const choices: Choice[] = ['replace', 'keepBoth'];
  if (names.length < files.length) choices.push('skip');
  return (
    <ListAlert
      color="yellow"
      title={t('projects.taken', { count: names.length })}
      items={names.length > NAMES_SHOWN ? [...names.slice(0, NAMES_SHOWN), '…'] : names}
    >
      <Group gap="xs">
        {choices.map((choice) => (
          <Button key={choice} size="xs" variant="default" onClick={() => answer(choice)}>
            {t(`projects.${choice}`)}
          </Button>
        ))}
        <Button size="xs" variant="default" onClick={() => answer()}>
          {t('common.cancel')}
        </Button>
      </Group>
    </ListAlert>
  );
}

function NotAdded(props: Pick<Progress, 'failed'> & { retry?: () => void }): ReactNode {
  const t = useTranslations();
  const say = useServerText();
  const whyOf = (error?: Error): string =>
    error
      ? say(error.message, error instanceof ApiError ? error : {})
      : t('projects.tooLarge', { mib: String(MAX_FILE_MIB) });
  return (
    <ListAlert
      color="red"
      title={t('projects.notAdded', { count: props.failed.length })}
      items={props.failed.map(({ picked, error }) => `${picked.name}: ${whyOf(error)}`)}
    >
      {props.retry && (
        <Button size="xs" variant="default" onClick={props.retry}>
          {t('common.retry')}
        </Button>
      )}
    </ListAlert>
  );
}

/** Adds files to a project, and asks before one takes another's place. */
export function Uploader(props: Destination & { isOnProjectPage?: boolean }): ReactNode {
  const { isOnProjectPage, ...destination } = props;
  const t = useTranslations('projects');
  const [{ total, added, failed }, report] = useState<Progress>({
    total: 0,
    added: [],
    failed: [],
  });
  const [clash, setClash] = useState<Clash>();
  const send = useAction((files: Picked[]) => sendFiles(destination, files, report));
  const check = useMutation({
    async mutationFn(files: Picked[]) {
      const existing = await namesIn(destination);
      const isTaken = files.some(({ name, replace }) => existing.has(name) && !replace);
      setClash(isTaken ? { files, existing } : undefined);
      if (!isTaken) send.mutate(files);
    },
  });
  function answer(choice?: Choice): void {
    setClash(undefined);
    if (clash && choice) send.mutate(resolved(clash.files, clash.existing, choice));
  }
  const isBusy = check.isPending || send.isPending;
  const pick = (files: File[]): void => check.mutate(named(files));
  const retry = (): void => check.mutate(failed.map(({ picked }) => picked));
  const current = Math.min(total, added.length + failed.length + 1);
  // The project's page lists them itself.
  const partlyRead = isOnProjectPage ? [] : added.filter(({ warnings }) => warnings.length > 0);

  return (
    <Stack gap="xs">
      <Group gap="xs">
        <FilePicker
          multiple
          label={t('addDocuments')}
          disabled={!destination.project}
          loading={isBusy}
          onPick={pick}
        />
        {isOnProjectPage && <FolderPicker disabled={isBusy} onPick={pick} />}
      </Group>
      {clash && <TakenNames {...clash} answer={answer} />}
      <Text size="sm" c="dimmed" role="status">
        {send.isPending && t('sending', { current, total })}
        {!send.isPending && added.length > 0 && t('added', { count: added.length })}
      </Text>
      <ErrorNote error={check.error ?? send.error} />
      <NotAdded failed={failed} retry={isBusy ? undefined : retry} />
      {partlyRead.length > 0 && <Text size="sm">{t('partlyRead')}</Text>}
      {partlyRead.map(({ name, warnings }) => (
        <WarningNote key={name} subject={name} messages={warnings} />
      ))}
    </Stack>
  );
}
