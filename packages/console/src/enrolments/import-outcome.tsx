import type { EnrolmentResult } from '@catraca/api-client';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import { RowList } from '../imports/outcome.js';
import type { Column } from '../ui/data-table.js';
import { Figures } from '../ui/layout.js';
import { ListAlert } from '../ui/states.js';

type RowNote = EnrolmentResult['rejected'][number];

function Totals({ result }: { result: EnrolmentResult }): ReactNode {
  const t = useTranslations('enrolmentImport');
  const imports = useTranslations('imports');
  const format = useFormatter();
  const { bundle } = result;
  const ofBundle = (['classesCreated', 'teachersAdded', 'teachersRemoved'] as const).flatMap(
    (name): [string, number][] => (bundle ? [[t(name), bundle[name]]] : []),
  );
  const figures: [string, number][] = [
    [t('created'), result.created],
    [t('updated'), result.updated],
    [imports('unchanged'), result.unchanged],
    [t('ended'), result.ended],
    [imports('rejected'), result.rejected.length],
    ...ofBundle,
  ];
  const remarks = (['neverEnrolled', 'notStudents'] as const).flatMap((name) => {
    const count = result[name];
    return count ? t(name, { count }) : [];
  });
  return (
    <>
      <Figures figures={figures.map(([label, count]) => [label, format.number(count)])} />
      <ListAlert color="blue" items={remarks} />
    </>
  );
}

export function EnrolmentOutcome(props: { result: EnrolmentResult; listsAll: boolean }): ReactNode {
  const { result, listsAll } = props;
  const t = useTranslations('enrolmentImport');
  const imports = useTranslations('imports');
  const fields = useTranslations('enrolmentFields');
  const say = useServerText();

  const place = {
    title: imports('where'),
    cell: ({ sheet, row }: Pick<RowNote, 'sheet' | 'row'>) =>
      sheet ? imports('sheetRow', { sheet, row: `${row}` }) : imports('row', { row: `${row}` }),
  };
  const notes: Column<RowNote>[] = [
    place,
    { title: imports('why'), cell: (it) => say(it.reason, it) },
  ];
  const who: Column<EnrolmentResult['missing'][number]>[] = [
    { title: fields('class'), cell: (it) => it.class },
    { title: fields('name'), cell: (it) => it.name },
    { title: fields('matricula'), cell: (it) => it.key },
  ];
  const codes = (title: string, column: string, all: string[], hint?: string): ReactNode => (
    <RowList
      title={title}
      hint={hint}
      rows={all.map((code) => ({ code }))}
      columns={[{ title: column, cell: (it) => it.code }]}
    />
  );
  const changes = (['ended', 'updated', 'created'] as const).map((action) => {
    const rows = result.changes.filter((it) => it.action === action);
    const cut =
      rows.length < result[action] ? imports('firstOnly', { count: rows.length }) : undefined;
    return <RowList key={action} title={t(action)} hint={cut} rows={rows} columns={who} />;
  });
  return (
    <Stack gap="sm">
      <Totals result={result} />
      {codes(
        t('unmatchedClasses'),
        fields('class'),
        result.unmatchedClasses,
        t('unmatchedClassesHint'),
      )}
      {codes(
        t('unmatchedStudents'),
        fields('matricula'),
        result.unmatchedStudents,
        t('unmatchedStudentsHint'),
      )}
      <RowList title={imports('rejectedRows')} rows={result.rejected} columns={notes} />
      <RowList
        title={imports('overruled')}
        hint={t('overruledHint')}
        rows={result.overruled}
        columns={notes}
      />
      <RowList title={t('warnings')} rows={result.warnings} columns={notes} />
      {!listsAll && (
        <RowList title={t('missing')} hint={t('missingHint')} rows={result.missing} columns={who} />
      )}
      {changes}
      {codes(t('classesCreated'), fields('class'), result.bundle?.newClasses ?? [])}
      <RowList
        title={imports('spared')}
        hint={t('sparedHint')}
        rows={result.spared}
        columns={who}
      />
      <RowList
        title={imports('skippedRows')}
        rows={result.skippedRows}
        columns={[place, { title: imports('text'), cell: (it) => it.text }]}
      />
    </Stack>
  );
}
