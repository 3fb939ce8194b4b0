import type { Class } from '@catraca/api-client';
import { Button, Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link, useNavigate, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { ClassStudents } from '../enrolments/class-students.js';
import { useSession } from '../session/session.js';
import { withQuery } from '../ui/address-state.js';
import { ConfirmButton, DialogButton } from '../ui/dialog.js';
import { Facts, PageHeader } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { ClassForm } from './class-form.js';
import { ClassMeetings } from './class-meetings.js';
import { Dates, Teachers, TimetableWording } from './wording.js';

function Header({ stored }: { stored: Class }): ReactNode {
  const t = useTranslations('timetable');
  const common = useTranslations('common');
  const attendance = useTranslations('attendance');
  const navigate = useNavigate();
  const role = useSession()?.me.role;
  const { code, name, version } = stored;
  async function remove(): Promise<void> {
    await api.delete('/classes/{code}', { path: { code }, version });
    await navigate('/classes', { replace: true });
  }
  return (
    <PageHeader
      title={code}
      description={name !== code && name}
      back={{ to: '/classes', label: t('classes') }}
    >
      {role === 'admin' && (
        <>
          <ConfirmButton
            label={t('deleteClass')}
            consequence={t('deleteClassConsequence')}
            act={remove}
          />
          <DialogButton label={common('edit')} title={t('editClass')} variant="default">
            {(close) => <ClassForm stored={stored} close={close} />}
          </DialogButton>
        </>
      )}
      {role !== 'teacher' && (
        <Button component={Link} to={withQuery('/timetable', { class: code })} variant="default">
          {t('seeWeek')}
        </Button>
      )}
      {role !== 'viewer' && (
        <Button component={Link} to="attendance">
          {attendance('title')}
        </Button>
      )}
    </PageHeader>
  );
}

export default function ClassPage(): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const format = useFormatter();
  const { code = '' } = useParams();
  const query = useGet('/classes/{code}', { path: { code } });
  return (
    <TimetableWording>
      <Loaded query={query}>
        {(stored) => (
          <div>
            <Header stored={stored} />
            <Stack gap="xl">
              <Facts
                facts={[
                  [fields('teachers'), <Teachers key="teachers" {...stored} />],
                  [t('dates'), <Dates key="dates" {...stored} />],
                  [t('meetings'), format.number(stored.meetings)],
                ]}
              />
              <ClassStudents code={stored.code} />
              <ClassMeetings code={stored.code} />
            </Stack>
          </div>
        )}
      </Loaded>
    </TimetableWording>
  );
}
