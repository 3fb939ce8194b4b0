import type { Erasure } from '@catraca/api-client';
import { Anchor, Stack } from '@mantine/core';
import { useDebouncedValue } from '@mantine/hooks';
import { UserX } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { usePagedList } from '../api/queries.js';
import { withQuery } from '../ui/address-state.js';
import { PagedTable } from '../ui/data-table.js';
import { ConfirmButton } from '../ui/dialog.js';
import { SearchField } from '../ui/fields.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';
import { Moment } from './entry-parts.js';

const TYPING_PAUSE_MS = 350;

/** Eleven digits may be either, so they are tried as both. */
function queryOf(text: string): { matricula: string; cpf: string } {
  const digits = text.replace(/[.\-\s]/g, '');
  return { matricula: text.slice(0, 64), cpf: /^\d{11}$/.test(digits) ? digits : '' };
}

export default function ErasuresPage(): ReactNode {
  const t = useTranslations('erasures');
  const others = useTranslations();
  const format = useFormatter();
  const [search, setSearch] = useState('');
  const [text] = useDebouncedValue(search.trim(), TYPING_PAUSE_MS);
  const erasures = usePagedList('/erasures', { query: queryOf(text) });

  const date = ({ id, erasedAt }: Erasure): ReactNode => (
    <Anchor component={Link} to={withQuery('/audit', { studentId: id })}>
      <Moment time={erasedAt} />
    </Anchor>
  );
  const state = ({ liftedAt }: Erasure): string =>
    liftedAt ? t('lifted', { time: format.dateTime(new Date(liftedAt), 'moment') }) : t('barred');
  const lift = ({ id, liftedAt }: Erasure): ReactNode =>
    !liftedAt && (
      <ConfirmButton
        size="xs"
        label={t('lift')}
        consequence={t('liftConsequence')}
        act={() => api.post('/erasures/{id}/lift', { path: { id } })}
      />
    );
  return (
    <>
      <PageHeader
        title={t('title')}
        description={t('description')}
        back={{ to: '/students', label: others('students.title') }}
      />
      <Stack>
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <PagedTable
          query={erasures}
          empty={<Empty icon={UserX} title={t(text ? 'noMatch' : 'none')} />}
          columns={[
            { title: t('erasedAt'), cell: date },
            { title: t('state'), cell: state },
            { title: others('common.actions'), cell: lift, isActions: true },
          ]}
        />
      </Stack>
    </>
  );
}
