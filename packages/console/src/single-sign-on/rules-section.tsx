import type { RoleRule } from '@catraca/api-client';
import { Code, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { DataTable } from '../ui/data-table.js';
import { DialogButton } from '../ui/dialog.js';
import { Hint, Section } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { RulesForm } from './rules-form.js';

export function RulesSection(): ReactNode {
  const t = useTranslations('signOn');
  const roles = useTranslations('roles');
  const query = useGet('/single-sign-on/rules');
  const rules = query.data;
  const reach = ({ role, buildings, connections }: RoleRule): string =>
    [roles(role), (buildings ?? connections)?.join(', ')].filter(Boolean).join(' · ');
  return (
    <Section
      title={t('rules')}
      action={
        rules && (
          <DialogButton label={t('editRules')} variant="default" wide>
            {(close) => <RulesForm rules={rules} close={close} />}
          </DialogButton>
        )
      }
    >
      <Hint>{t('rulesHint')}</Hint>
      <Loaded query={query}>
        {({ roles: rows, students }) => (
          <>
            {rows.length === 0 ? (
              <Text size="sm">{t('noRules')}</Text>
            ) : (
              <DataTable
                rows={rows}
                columns={[
                  { title: t('claim'), cell: (it) => <Code>{it.claim}</Code> },
                  {
                    title: t('values'),
                    cell: (it) => (
                      <Text size="sm" lineClamp={3}>
                        {it.values.join(', ')}
                      </Text>
                    ),
                  },
                  { title: t('role'), cell: reach },
                ]}
              />
            )}
            <Text size="sm">
              {students
                ? t('studentsMatched', { claim: students.claim, field: t(students.field) })
                : t('studentsUnmatched')}
            </Text>
          </>
        )}
      </Loaded>
    </Section>
  );
}
