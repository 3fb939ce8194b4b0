import type { TimetableResult } from '@catraca/api-client';
import { Alert, Button, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import { Check } from 'lucide-react';
import { useId, useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction, useGet } from '../../api/queries.js';
import { headingsToShow, Layout, type Assignment, type Heading } from '../../imports/layout.js';
import { Hint, Section } from '../../ui/layout.js';
import { ErrorNote, Loaded } from '../../ui/states.js';
import { SlotsButton } from '../slots.js';
import { TimetableWording } from '../wording.js';
import { Options, type Choices } from './options.js';
import { TimetableOutcome } from './outcome.js';

const FIELDS = [
  'class',
  'courseCode',
  'name',
  'room',
  'days',
  'starts',
  'ends',
  'schedule',
  'from',
  'to',
  'date',
  'teacher',
] as const;

/** While a year is being typed, the field holds dates such as 0020-03-02. */
const whole = (date: string): string => (date >= '2' ? date : '');

function Result({ result, listsAll }: { result: TimetableResult; listsAll: boolean }): ReactNode {
  const t = useTranslations('imports');
  const own = useTranslations('timetableImport');
  const classes = (
    <Button component={Link} to="/classes" variant="default">
      {own('seeClasses')}
    </Button>
  );
  return (
    <Section title={t('result')} action={classes}>
      <Alert icon={<Check size={20} />}>{t('done')}</Alert>
      <TimetableOutcome result={result} listsAll={listsAll} />
    </Section>
  );
}

function Preview({ content }: { content: Blob }): ReactNode {
  const t = useTranslations('imports');
  const own = useTranslations('timetableImport');
  const fields = useTranslations('timetableFields');
  const [choices, setChoices] = useState<Choices>({
    from: '',
    to: '',
    roomId: '',
    listsAll: false,
  });
  const [assigned, setAssigned] = useState<Assignment>({});
  // The headings at the last assignment, which stay in place while the file is read again.
  const [shown, setShown] = useState<Heading[]>();
  const { roomId, listsAll } = choices;
  const asked = {
    from: whole(choices.from),
    to: whole(choices.to),
    roomId,
    columns: shown && JSON.stringify(assigned),
  };
  const upload = (mostMissing?: number, dryRun?: 'true'): Promise<TimetableResult> =>
    api.post('/timetable/import', {
      query: { ...asked, dryRun, withdrawMissing: listsAll ? mostMissing : undefined },
      body: content,
    });
  const slots = useGet('/timetable/slots');
  const preview = useQuery({
    queryKey: ['import', useId(), asked, listsAll, slots.data?.version],
    queryFn: () => upload(Number.MAX_SAFE_INTEGER, 'true'),
    enabled: !slots.isPending,
    staleTime: 'static',
    gcTime: 0,
  });
  // The server refuses the file if more are missing by now than the preview showed.
  const run = useAction(() => upload(preview.data?.missingCount));
  if (run.data) return <Result result={run.data} listsAll={listsAll} />;

  const headings = headingsToShow(preview, assigned, shown);
  const assign = (heading: string, field: string | null): void => {
    setShown(headings);
    setAssigned({ ...assigned, [heading]: field });
  };
  const count = (preview.data?.created ?? 0) + (preview.data?.updated ?? 0);
  const confirm = (
    <Button disabled={count === 0} loading={run.isPending} onClick={() => run.mutate()}>
      {t('apply', { count })}
    </Button>
  );
  return (
    <>
      <Layout
        fields={FIELDS.map((value) => ({ value, label: fields(value) }))}
        sheets={preview.data?.sheets}
        headings={headings}
        assign={run.isPending ? undefined : assign}
      />
      {!run.isPending && <Options choices={choices} change={setChoices} />}
      <Section title={t('preview')} action={preview.data && confirm}>
        <Hint>{t('previewHint')}</Hint>
        <ErrorNote error={run.error} />
        {preview.data?.usedDefaultSlots && (
          <Alert color="yellow">
            <Stack gap="xs" align="flex-start">
              {own('defaultSlots')}
              <SlotsButton />
            </Stack>
          </Alert>
        )}
        <Loaded query={preview}>
          {(result) => <TimetableOutcome result={result} listsAll={listsAll} />}
        </Loaded>
      </Section>
    </>
  );
}

/** Shows what a spreadsheet or a calendar would change, and on a press makes those changes. */
export function TimetablePreview({ content }: { content: Blob }): ReactNode {
  return (
    <TimetableWording>
      <Preview content={content} />
    </TimetableWording>
  );
}
