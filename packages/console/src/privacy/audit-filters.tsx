import { isRefusal } from '@catraca/api-client';
import { Button, Group, NativeSelect, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { StudentLink } from '../students/names.js';
import { ConfirmButton } from '../ui/dialog.js';
import { naturally } from '../ui/fields.js';
import { Tiles } from '../ui/layout.js';
import { useActorName, useSummary } from './entry-parts.js';

export type Filter = Record<'actor' | 'action' | 'from' | 'to' | 'studentId', string>;

interface Props {
  filter: Filter;
  change: (changes: Partial<Filter>) => void;
}

type Option = Record<'value' | 'label', string>;

/** Sorted, after the choice of all. A value that came in the address is kept. */
function optionsOf(all: string, chosen: string, known: Option[]): Option[] {
  const isListed = !chosen || known.some(({ value }) => value === chosen);
  return [
    { value: '', label: all },
    ...(isListed ? [] : [{ value: chosen, label: chosen }]),
    ...known.toSorted((a, b) => naturally.compare(a.label, b.label)),
  ];
}

export function AuditFilters({ filter, change }: Props): ReactNode {
  const t = useTranslations('audit');
  const { data: { actors = [], actions = [] } = {} } = useGet('/audit/choices');
  const nameOf = useActorName();
  const summaryOf = useSummary();
  const people = actors.map((value) => ({ value, label: nameOf(value) }));
  const deeds = actions.map((it) => ({ value: it.action, label: summaryOf(it) }));
  return (
    <Tiles min="11rem">
      <NativeSelect
        label={t('who')}
        data={optionsOf(t('anyone'), filter.actor, people)}
        value={filter.actor}
        onChange={({ target }) => change({ actor: target.value })}
      />
      <NativeSelect
        label={t('what')}
        data={optionsOf(t('anything'), filter.action, deeds)}
        value={filter.action}
        onChange={({ target }) => change({ action: target.value })}
      />
      {(['from', 'to'] as const).map((name) => (
        <TextInput
          key={name}
          type="date"
          label={t(name)}
          max="9999-12-31"
          defaultValue={filter[name]}
          onChange={({ target }) => change({ [name]: target.value })}
        />
      ))}
    </Tiles>
  );
}

/** A student who was only deleted has no page any more, so they are erased from here. */
export function ChosenStudent({
  filter,
  change,
  isNamed,
}: Props & { isNamed: boolean }): ReactNode {
  const t = useTranslations();
  const path = { id: filter.studentId };
  const { error } = useGet('/students/{id}', { path });
  return (
    <Group gap="xs">
      <span>
        {t('audit.onlyStudent')} <StudentLink id={path.id} />
      </span>
      <Button variant="default" size="xs" onClick={() => change({ studentId: '' })}>
        {t('audit.everyone')}
      </Button>
      {isNamed && isRefusal(error, 'student_not_found') && (
        <ConfirmButton
          size="xs"
          label={t('students.erase')}
          consequence={t('students.eraseConsequence')}
          act={() => api.post('/students/{id}/erase', { path })}
        />
      )}
    </Group>
  );
}
