import type { AtRisk } from '@catraca/api-client';
import { Alert, Anchor, Checkbox, Group, Stack, Text } from '@mantine/core';
import { CircleCheck, Settings2 } from 'lucide-react';
import { useEffect, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useGet, usePagedList } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { useAddressFields } from '../ui/address-state.js';
import { PagedTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { ExportButtons } from '../ui/download-button.js';
import { Hint, PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { registerPath, useFigureColumns, useFileLanguage } from './parts.js';
import { RulesForm } from './rules-form.js';

const PENDING_POLL_MS = 3000;

function Student({ studentId, name, matricula }: AtRisk): ReactNode {
  const isTeacher = useSession()?.me.role === 'teacher';
  return (
    <div>
      {isTeacher ? (
        name
      ) : (
        <Anchor component={Link} to={`/students/${studentId}/attendance`}>
          {name}
        </Anchor>
      )}
      <Hint>{matricula}</Hint>
    </div>
  );
}

function Class({ class: code, className }: AtRisk): ReactNode {
  return (
    <>
      <Anchor component={Link} to={registerPath(code)} underline="always">
        {code}
      </Anchor>{' '}
      {className !== code && className}
    </>
  );
}

export default function AtRiskPage(): ReactNode {
  const t = useTranslations('attendance');
  const isAdmin = useSession()?.me.role === 'admin';
  const inLanguage = useFileLanguage();
  const figureColumns = useFigureColumns();
  const [chosen, choose] = useAddressFields(['overLimit', 'past']);
  const query = { overLimit: chosen.overLimit ? true : undefined, past: Boolean(chosen.past) };
  const { data: rules } = useGet('/attendance/rules');
  const rows = usePagedList('/attendance/at-risk', { query });
  const { data: totals } = useGet('/attendance/at-risk', {
    query: { ...query, limit: 1 },
    refetchInterval: ({ state }) => (state.data?.pendingClasses ? PENDING_POLL_MS : false),
  });
  const { pendingClasses: pending = 0, total, students = 0 } = totals ?? {};
  const { refetch } = rows;
  // The rows may have been read before the last of the recounts that the totals include.
  useEffect(() => {
    if (total !== undefined) void refetch();
  }, [pending, total, refetch]);
  const filter = (name: keyof typeof chosen, label: string): ReactNode => (
    <Checkbox
      label={label}
      checked={Boolean(chosen[name])}
      onChange={({ target }) => choose({ [name]: target.checked ? 'true' : '' })}
    />
  );
  return (
    <>
      <PageHeader
        title={t('riskTitle')}
        description={rules && t('riskHint', { minimum: rules.minimumPercentage })}
      >
        {isAdmin && rules && (
          <DialogButton
            label={t('rules')}
            title={t('rulesTitle')}
            variant="default"
            leftSection={<Settings2 size={16} />}
          >
            {(close) => <RulesForm rules={rules} close={close} />}
          </DialogButton>
        )}
        <ExportButtons
          route="/attendance/at-risk"
          query={{ ...query, inLanguage }}
          name={t('riskTitle')}
        />
      </PageHeader>
      <Stack>
        <Group>
          {filter('overLimit', t('onlyOverLimit'))}
          {filter('past', t('past'))}
        </Group>
        {pending > 0 && <Alert color="yellow">{t('pending', { count: pending })}</Alert>}
        {total ? <Text fw={600}>{t('riskCount', { students, total })}</Text> : null}
        <PagedTable
          query={rows}
          empty={
            total === 0 &&
            pending === 0 && (
              <Empty
                icon={CircleCheck}
                title={t(chosen.overLimit ? 'nobodyOverLimit' : 'nobodyAtRisk')}
              />
            )
          }
          columns={[
            { title: t('student'), cell: (it) => <Student {...it} /> },
            { title: t('class'), cell: (it) => <Class {...it} /> },
            ...figureColumns,
          ]}
        />
      </Stack>
    </>
  );
}
