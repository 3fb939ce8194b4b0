import type { TimetableResult } from '@catraca/api-client';
import { Alert, Button, Stack } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useGet } from '../../api/queries.js';
import { Layout } from '../../imports/layout.js';
import { PreviewSection, ResultSection } from '../../imports/sections.js';
import { useImport } from '../../imports/use-import.js';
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
  const own = useTranslations('timetableImport');
  const classes = (
    <Button component={Link} to="/classes" variant="default">
      {own('seeClasses')}
    </Button>
  );
  return (
    <ResultSection action={classes}>
      <TimetableOutcome result={result} listsAll={listsAll} />
    </ResultSection>
  );
}

function Preview({ content }: { content: Blob }): ReactNode {
  const own = useTranslations('timetableImport');
  const fields = useTranslations('timetableFields');
  const [choices, setChoices] = useState<Choices>({
    from: '',
    to: '',
    roomId: '',
    listsAll: false,
  });
  const { roomId, listsAll } = choices;
  const asked = { from: whole(choices.from), to: whole(choices.to), roomId };
  const slots = useGet('/timetable/slots');
  const file = useImport<TimetableResult>({
    choices: [asked, listsAll, slots.data?.version],
    enabled: !slots.isPending,
    upload: (query, mostMissing) =>
      api.post('/timetable/import', {
        query: { ...asked, ...query, withdrawMissing: listsAll ? mostMissing : undefined },
        body: content,
      }),
    missingIn: (preview) => preview.missingCount,
  });
  const { run } = file;
  if (run.data) return <Result result={run.data} listsAll={listsAll} />;

  return (
    <>
      <Layout fields={FIELDS.map((value) => ({ value, label: fields(value) }))} {...file.layout} />
      {!run.isPending && <Options choices={choices} change={setChoices} />}
      <PreviewSection of={file} changesIn={(it) => it.created + it.updated}>
        {(result) => (
          <>
            {result.usedDefaultSlots && (
              <Alert color="yellow">
                <Stack gap="xs" align="flex-start">
                  {own('defaultSlots')}
                  <SlotsButton />
                </Stack>
              </Alert>
            )}
            <TimetableOutcome result={result} listsAll={listsAll} />
          </>
        )}
      </PreviewSection>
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
