import { Anchor, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Plus, SearchX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { PagedTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { SearchField } from '../ui/fields.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { ClassForm } from './class-form.js';
import { ImportButton, NoClasses } from './no-classes.js';
import { UnmatchedRooms } from './unmatched-rooms.js';
import { classPath, Dates, Teachers, TimetableWording } from './wording.js';

export default function ClassesPage(): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const isAdmin = useIsAdmin();
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search.trim(), 200);
  const classes = usePagedList('/classes', { query: { q } });
  const isEmpty = !search && !q && classes.data?.length === 0;
  return (
    <TimetableWording>
      <PageHeader title={t('classes')}>
        {!isEmpty && <ImportButton />}
        {isAdmin && (
          <DialogButton label={t('newClass')} leftSection={<Plus size={16} />}>
            {(close) => <ClassForm close={close} />}
          </DialogButton>
        )}
      </PageHeader>
      <Stack>
        {isAdmin && <UnmatchedRooms />}
        {!isEmpty && <SearchField label={t('search')} value={search} onChange={setSearch} />}
        <PagedTable
          query={classes}
          empty={q ? <Empty icon={SearchX} title={t('noMatch')} /> : <NoClasses />}
          columns={[
            {
              title: fields('class'),
              cell: ({ code }) => (
                <Anchor component={Link} to={classPath(code)}>
                  {code}
                </Anchor>
              ),
            },
            { title: fields('name'), cell: (it) => it.name },
            { title: fields('teachers'), cell: (it) => <Teachers {...it} /> },
            { title: t('dates'), cell: (it) => <Dates {...it} /> },
            { title: t('meetings'), cell: (it) => it.meetings, isNumeric: true },
          ]}
        />
      </Stack>
    </TimetableWording>
  );
}
