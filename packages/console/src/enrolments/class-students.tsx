import type { Enrolment } from '@catraca/api-client';
import { Button, Group } from '@mantine/core';
import { Plus, Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { withQuery } from '../ui/address-state.js';
import { DataTable, type Column } from '../ui/data-table.js';
import { Dialog, DialogButton } from '../ui/dialog.js';
import { Hint, Section } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { EnrolForm, RemovalForm } from './enrolment-forms.js';
import { EnrolmentWording } from './wording.js';

function Period({ startsAt, endsAt, hasEnded, active, timeZone }: Enrolment): ReactNode {
  const t = useTranslations('enrolments');
  const format = useFormatter();
  const day = (time: number): { date: string } => ({
    date: format.dateTime(new Date(time), 'date', { timeZone }),
  });
  const parts = [
    startsAt && t('since', day(Date.parse(startsAt))),
    // The end itself is excluded.
    endsAt && t(hasEnded ? 'left' : 'until', day(Date.parse(endsAt) - 1)),
    !active && t('inactive'),
  ];
  return parts.filter(Boolean).join(' · ') || t('whole');
}

function Students({ code, role }: { code: string; role?: string }): ReactNode {
  const t = useTranslations('enrolments');
  const fields = useTranslations('enrolmentFields');
  const common = useTranslations('common');
  const list = useFullList('/classes/{code}/enrolments', { path: { code } });
  const [edited, setEdited] = useState<Enrolment>();
  const close = (): void => setEdited(undefined);
  const verbOf = ({ hasEnded }: Enrolment): string => t(hasEnded ? 'again' : 'remove');
  const origins = new Map([
    ['staff', t('byStaff')],
    ['file', t('byFile')],
  ]);
  const columns: Column<Enrolment>[] = [
    { title: fields('name'), cell: (it) => it.name },
    { title: fields('matricula'), cell: (it) => it.matricula },
    { title: t('period'), cell: (it) => <Period {...it} /> },
  ];
  const forStaff: Column<Enrolment>[] = [
    { title: t('origin'), cell: ({ origin }) => origins.get(origin) ?? origin.split(' ').at(-1) },
    {
      title: common('actions'),
      isActions: true,
      cell: (it) => (
        <Button variant="subtle" size="compact-sm" onClick={() => setEdited(it)}>
          {verbOf(it)}
        </Button>
      ),
    },
  ];
  const importPage = withQuery('/import', { kind: 'enrolments', class: code });
  const actions = role !== 'teacher' && (
    <Group gap="xs">
      {role === 'admin' && (
        <Button component={Link} to={importPage} size="xs" variant="default">
          {t('import')}
        </Button>
      )}
      <DialogButton label={t('add')} size="xs" variant="default" leftSection={<Plus size={14} />}>
        {(done) => <EnrolForm code={code} close={done} />}
      </DialogButton>
    </Group>
  );
  return (
    <Section title={t('title')} action={actions}>
      <Loaded
        query={list}
        empty={<Empty icon={Users} title={t('none')} description={t('noneHint')} />}
      >
        {(all) => (
          <>
            <Hint>{t('count', { count: all.filter((it) => !it.hasEnded).length })}</Hint>
            <DataTable rows={all} columns={actions ? [...columns, ...forStaff] : columns} />
          </>
        )}
      </Loaded>
      {edited && (
        <Dialog title={verbOf(edited)} onClose={close}>
          {edited.hasEnded ? (
            <EnrolForm code={code} former={edited} close={close} />
          ) : (
            <RemovalForm code={code} enrolment={edited} close={close} />
          )}
        </Dialog>
      )}
    </Section>
  );
}

/** A viewer sees no student's name. */
export function ClassStudents({ code }: { code: string }): ReactNode {
  const role = useSession()?.me.role;
  if (role === 'viewer') return null;
  return (
    <EnrolmentWording>
      <Students code={code} role={role} />
    </EnrolmentWording>
  );
}
