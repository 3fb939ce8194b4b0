import type { TimetableResult } from '@catraca/api-client';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useServerText } from '../../i18n/server-text.js';
import { RowList } from '../../imports/outcome.js';
import type { Column } from '../../ui/data-table.js';
import { Figures } from '../../ui/layout.js';
import { ListAlert } from '../../ui/states.js';

type RowNote = TimetableResult['rejected'][number];
type Change = TimetableResult['changes'][number];

interface Props {
  result: TimetableResult;
  listsAll: boolean;
}

function Totals({ result }: Pick<Props, 'result'>): ReactNode {
  const t = useTranslations('timetableImport');
  const imports = useTranslations('imports');
  const format = useFormatter();
  const { meetings } = result;
  const figures: [string, number][] = [
    [t('created'), result.created],
    [t('updated'), result.updated],
    [t('unchanged'), result.unchanged],
    [t('meetingsCreated'), meetings.created],
    [t('meetingsChanged'), meetings.changed],
    [t('meetingsWithdrawn'), meetings.withdrawn],
    [imports('rejected'), result.rejected.length],
  ];
  const counts = { ...meetings, outside: result.outsideDates };
  const remarks = (['kept', 'overruled', 'closed', 'outside'] as const).flatMap((name) =>
    counts[name] > 0 ? t(name, { count: counts[name] }) : [],
  );
  return (
    <>
      <Figures figures={figures.map(([label, count]) => [label, format.number(count)])} />
      <ListAlert color="blue" items={remarks} />
    </>
  );
}

export function TimetableOutcome({ result, listsAll }: Props): ReactNode {
  const t = useTranslations('timetableImport');
  const imports = useTranslations('imports');
  const fields = useTranslations('timetableFields');
  const format = useFormatter();
  const say = useServerText();

  const place = {
    title: imports('where'),
    cell: ({ sheet, row }: Pick<RowNote, 'sheet' | 'row'>) =>
      sheet
        ? imports('sheetRow', { sheet, row: String(row) })
        : imports('row', { row: String(row) }),
  };
  const notes: Column<RowNote>[] = [
    place,
    { title: imports('why'), cell: (it) => say(it.reason, it) },
  ];
  const named: Column<Pick<Change, 'key' | 'name'>>[] = [
    { title: fields('class'), cell: (it) => it.key },
    { title: fields('name'), cell: (it) => it.name },
  ];
  const counted = (title: string, name: keyof Change['meetings']): Column<Change> => ({
    title,
    isNumeric: true,
    cell: (it) => it.meetings[name],
  });
  const changes = (action: Change['action']): Change[] =>
    result.changes.filter((it) => it.action === action);
  const names = (
    list: 'unmatchedRooms' | 'unmatchedTeachers' | 'newTerms',
    title: string,
  ): ReactNode => (
    <RowList
      title={t(list)}
      hint={t(`${list}Hint`)}
      rows={result[list].map((name) => ({ name }))}
      columns={[{ title, cell: (it) => it.name }]}
    />
  );
  const isCut = result.changes.length < result.created + result.updated;
  const cut = isCut ? imports('firstOnly', { count: result.changes.length }) : undefined;
  return (
    <Stack gap="sm">
      <Totals result={result} />
      <RowList title={imports('rejectedRows')} rows={result.rejected} columns={notes} />
      {names('newTerms', fields('class'))}
      {names('unmatchedRooms', fields('room'))}
      <RowList
        title={t('doubleBooked')}
        hint={t('doubleBookedHint')}
        rows={result.doubleBooked}
        columns={[
          { title: fields('room'), cell: (it) => it.room },
          { title: fields('class'), cell: (it) => format.list(it.classes) },
          {
            title: t('firstTime'),
            cell: ({ startsAt, timeZone }) =>
              format.dateTime(new Date(startsAt), 'moment', { timeZone }),
          },
          { title: t('times'), cell: (it) => it.times, isNumeric: true },
        ]}
      />
      {names('unmatchedTeachers', fields('teacher'))}
      <RowList title={t('warnings')} rows={result.warnings} columns={notes} />
      <RowList
        title={t('updated')}
        hint={cut}
        rows={changes('updated')}
        columns={[
          ...named,
          {
            title: imports('what'),
            cell: (it) => it.fields.map((name) => fields(name)).join(', '),
          },
          counted(t('meetingsCreated'), 'created'),
          counted(t('meetingsChanged'), 'changed'),
          counted(t('meetingsWithdrawn'), 'withdrawn'),
        ]}
      />
      <RowList
        title={t('created')}
        hint={cut}
        rows={changes('created')}
        columns={[...named, counted(t('meetingsCreated'), 'created')]}
      />
      <RowList
        title={t('missing')}
        hint={t(listsAll ? 'missingGo' : 'missingStay')}
        rows={result.missing}
        columns={named}
      />
      <RowList
        title={result.format === 'calendar' ? t('notMeetings') : imports('skippedRows')}
        rows={result.skippedRows}
        columns={[place, { title: imports('text'), cell: (it) => it.text }]}
      />
    </Stack>
  );
}
