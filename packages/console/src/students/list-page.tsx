import type { Student } from '@catraca/api-client';
import { Anchor, Button, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { Plus, SearchX, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { usePagedList } from '../api/queries.js';
import { useIsAdmin } from '../session/session.js';
import { PagedTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { ExportButtons } from '../ui/download-button.js';
import { SearchField } from '../ui/fields.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { StatusBadge } from './names.js';
import { SharedCards } from './shared-cards.js';
import { StudentForm } from './student-form.js';

/** A search reads the whole table, so it waits for a pause in the typing. */
const TYPING_PAUSE_MS = 350;

export default function StudentsPage(): ReactNode {
  const t = useTranslations('students');
  const erasures = useTranslations('erasures');
  const navigate = useNavigate();
  const isAdmin = useIsAdmin();
  const [search, setSearch] = useState('');
  const [q] = useDebouncedValue(search.trim(), TYPING_PAUSE_MS);
  const students = usePagedList(q ? '/students/search' : '/students', { query: { q } });

  const nameCell = (student: Student): ReactNode => (
    <>
      <Anchor component={Link} to={student.id}>
        {student.name}
      </Anchor>{' '}
      <StatusBadge student={student} />
    </>
  );
  const nobody = q ? (
    <Empty icon={SearchX} title={t('noMatch')} description={isAdmin ? undefined : t('wholeCpf')} />
  ) : (
    <Empty icon={Users} title={t('none')} description={t('noneHint')} />
  );
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        {isAdmin && (
          <Button component={Link} to="/erasures" variant="subtle">
            {erasures('title')}
          </Button>
        )}
        {isAdmin && <ExportButtons route="/students/export" query={{ q }} name="students" />}
        {isAdmin && (
          <DialogButton label={t('new')} leftSection={<Plus size={16} />}>
            {(close) => <StudentForm close={close} onSaved={({ id }) => void navigate(id)} />}
          </DialogButton>
        )}
      </PageHeader>
      <Stack>
        <SharedCards />
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <PagedTable
          query={students}
          empty={nobody}
          columns={[
            { title: t('name'), cell: nameCell },
            { title: t('matricula'), cell: (it) => it.matricula },
            { title: t('email'), cell: (it) => it.email },
          ]}
        />
      </Stack>
    </>
  );
}
