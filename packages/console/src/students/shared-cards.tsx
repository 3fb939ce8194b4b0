import { Alert, Anchor, List, Text } from '@mantine/core';
import { TriangleAlert } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useFullList } from '../api/queries.js';

const MOST_SHOWN = 10;

/** Cards that several students have in different spellings: all of them, or the one of `studentId`. */
export function SharedCards({ studentId }: { studentId?: string }): ReactNode {
  const t = useTranslations('students');
  const { data } = useFullList('/students/shared-cards');
  const groups = (data ?? [])
    .map(({ students }) => students)
    .filter((students) => !studentId || students.some(({ id }) => id === studentId));
  if (groups.length === 0) return null;
  return (
    <Alert
      color="yellow"
      icon={<TriangleAlert size={20} />}
      title={t('sharedCards', { count: groups.length })}
    >
      <Text size="sm">{t('sharedCardsHint')}</Text>
      <List size="sm" mt="xs">
        {groups.slice(0, MOST_SHOWN).map((students) => (
          <List.Item key={students[0]?.id}>
            {students.map(({ id, name, card }, index) => (
              <Fragment key={id}>
                {index > 0 && ', '}
                <Anchor component={Link} to={`/students/${id}`} inherit underline="always">
                  {name}
                </Anchor>{' '}
                ({card})
              </Fragment>
            ))}
          </List.Item>
        ))}
      </List>
    </Alert>
  );
}
