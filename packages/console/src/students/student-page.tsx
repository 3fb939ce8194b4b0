import type { Student } from '@catraca/api-client';
import { Button, Group } from '@mantine/core';
import { Pencil, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { LinkButton } from '../access/secret.js';
import { TokenList } from '../access/token-list.js';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { DataCopy } from '../privacy/data-copy.js';
import { useIsAdmin } from '../session/session.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { Facts, PageHeader, Section, WithAside } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { CorrectableVisits } from '../visits/correctable-visits.js';
import { BadgeCard } from './badge-card.js';
import { StatusBadge } from './names.js';
import { SharedCards } from './shared-cards.js';
import { cpfText, StudentForm } from './student-form.js';

function Removal({ student }: { student: Student }): ReactNode {
  const t = useTranslations('students');
  const navigate = useNavigate();
  const { id, version, active, suspendedAt, suspensionPresumed } = student;
  const path = { id };
  const leave = (): unknown => navigate('/students');
  return (
    <Group justify="flex-end" gap={0}>
      {/* The form suspends by unticking "Active", which an inactive student has unticked already. */}
      {!active && (suspendedAt === null || suspensionPresumed) && (
        <ConfirmButton
          label={t('suspend')}
          consequence={t('suspendConsequence')}
          act={() => api.patch('/students/{id}', { path, body: { active: false }, version })}
        />
      )}
      <ConfirmButton
        label={t('delete')}
        consequence={t('deleteConsequence')}
        act={() => api.delete('/students/{id}', { path }).then(leave)}
      />
      <ConfirmButton
        label={t('erase')}
        consequence={t('eraseConsequence')}
        act={() => api.post('/students/{id}/erase', { path }).then(leave)}
      />
    </Group>
  );
}

function Profile({ student }: { student: Student }): ReactNode {
  const t = useTranslations('students');
  const common = useTranslations('common');
  const attendance = useTranslations('attendance');
  const isAdmin = useIsAdmin();
  const { id, suspendedAt, suspensionPresumed, removedCards } = student;
  const decisions: [string, string][] = [];
  if (suspendedAt) {
    const since = t('suspendedSince', { time: new Date(suspendedAt) });
    decisions.push([t('suspension'), suspensionPresumed ? t('suspensionPresumed') : since]);
  }
  if (removedCards.length > 0) {
    decisions.push([t('removedCards'), removedCards.map(({ card }) => card).join(', ')]);
  }
  const aside = (
    <>
      <BadgeCard studentId={id} />
      {isAdmin && <DataCopy studentId={id} />}
      {isAdmin && <Removal student={student} />}
    </>
  );
  return (
    <div>
      <PageHeader
        title={student.name}
        description={!student.active && <StatusBadge student={student} />}
        back={{ to: '/students', label: t('title') }}
      >
        <Button component={Link} to="attendance" variant="default">
          {attendance('title')}
        </Button>
        <LinkButton
          label={t('signInLink')}
          icon={<Smartphone size={16} />}
          grant={{ role: 'student', studentId: id }}
        />
        {isAdmin && (
          <DialogButton label={common('edit')} title={t('edit')} leftSection={<Pencil size={16} />}>
            {(close) => <StudentForm student={student} close={close} />}
          </DialogButton>
        )}
      </PageHeader>
      <WithAside aside={aside}>
        <SharedCards studentId={id} />
        <Section title={t('details')}>
          <Facts
            facts={[
              [t('matricula'), student.matricula],
              [t('cpf'), student.cpf && cpfText(student.cpf)],
              [t('card'), student.card],
              [t('email'), student.email],
              ...decisions,
            ]}
          />
        </Section>
        <CorrectableVisits studentId={id} />
        {isAdmin && (
          <Section title={t('devices')}>
            <TokenList studentId={id} />
          </Section>
        )}
      </WithAside>
    </div>
  );
}

export default function StudentPage(): ReactNode {
  const { id = '' } = useParams();
  const query = useGet('/students/{id}', { path: { id } });
  return <Loaded query={query}>{(student) => <Profile key={id} student={student} />}</Loaded>;
}
