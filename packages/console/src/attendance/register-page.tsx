import type { Register } from '@catraca/api-client';
import { Alert, Anchor, Button, Group, Stack } from '@mantine/core';
import { Users } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams } from 'react-router';
import { useFormatter, useTranslations } from 'use-intl';
import { useGet } from '../api/queries.js';
import { classPath } from '../timetable/wording.js';
import { useAddressState } from '../ui/address-state.js';
import { DataTable } from '../ui/data-table.js';
import { ExportButtons } from '../ui/download-button.js';
import { matches, SearchField } from '../ui/fields.js';
import { Figures, Hint, PageHeader } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { Day, rollPath, useFigureColumns, useFileLanguage } from './parts.js';
import { RegisterGrid } from './register-grid.js';

const VIEWS = [
  ['', 'summary'],
  ['grid', 'byMeeting'],
] as const;

/** What the figures cover, and what they leave out. */
function Overview({ meetings, items }: Register): ReactNode {
  const t = useTranslations('attendance');
  const format = useFormatter();
  const those = (...states: Register['meetings'][number]['state'][]): Register['meetings'] =>
    meetings.filter(({ state }) => states.includes(state));
  const enrolled = items.filter(({ hasLeft }) => !hasLeft);
  const unrecorded = meetings.filter((_, at) =>
    items.some(({ statuses }) => statuses[at] === 'not_recorded'),
  );
  const forgotten = those('forgotten');
  return (
    <>
      <Figures
        figures={[
          [t('students'), format.number(enrolled.length)],
          [t('atRisk'), format.number(enrolled.filter(({ atRisk }) => atRisk).length)],
          [t('held'), format.number(those('recorded', 'by_hand').length)],
          [t('toCome'), format.number(those('upcoming', 'under_way').length)],
        ]}
      />
      {forgotten.length > 0 && (
        <Alert color="yellow">{t('forgotten', { count: forgotten.length })}</Alert>
      )}
      {unrecorded.length > 0 && (
        <Alert color="yellow">
          {t('uncounted', { count: unrecorded.length })}
          <Group gap="xs" mt={4}>
            {unrecorded.map((it) => (
              <Anchor
                key={it.id}
                component={Link}
                to={rollPath(it.id)}
                size="sm"
                underline="always"
              >
                <Day {...it} />
              </Anchor>
            ))}
          </Group>
        </Alert>
      )}
    </>
  );
}

function Students({ meetings, items }: Register): ReactNode {
  const t = useTranslations('attendance');
  const figureColumns = useFigureColumns();
  const [view, setView] = useAddressState('view');
  const [search, setSearch] = useState('');
  const found = items.filter((it) => matches(search, it.name, it.matricula));
  const who = ({ name, matricula }: Register['items'][number]): ReactNode => (
    <div>
      {name}
      <Hint>{matricula}</Hint>
    </div>
  );
  return (
    <>
      <Group justify="space-between" gap="xs" className="screen-only">
        <SearchField label={t('search')} value={search} onChange={setSearch} />
        <Button.Group aria-label={t('view')}>
          {VIEWS.map(([value, label]) => (
            <Button
              key={label}
              variant={value === view ? 'filled' : 'default'}
              aria-pressed={value === view}
              onClick={() => setView(value)}
            >
              {t(label)}
            </Button>
          ))}
        </Button.Group>
      </Group>
      {view ? (
        <RegisterGrid meetings={meetings} items={found} />
      ) : (
        <DataTable rows={found} columns={[{ title: t('student'), cell: who }, ...figureColumns]} />
      )}
    </>
  );
}

export default function RegisterPage(): ReactNode {
  const t = useTranslations('attendance');
  const { code = '' } = useParams();
  const inLanguage = useFileLanguage();
  const query = useGet('/classes/{code}/attendance', { path: { code } });
  return (
    <Loaded query={query}>
      {(register) => (
        <div>
          <PageHeader
            title={t('registerOf', { code: register.class })}
            description={t('minimum', { minimum: register.minimumPercentage })}
            back={{ to: classPath(code), label: register.className }}
          >
            <ExportButtons
              route="/classes/{code}/attendance"
              path={{ code }}
              query={{ inLanguage }}
              name={t('registerOf', { code: register.class })}
            />
          </PageHeader>
          {register.items.length === 0 ? (
            <Empty icon={Users} title={t('nobodyEnrolled')} description={t('nobodyEnrolledHint')} />
          ) : (
            <Stack>
              <Overview {...register} />
              <Students {...register} />
            </Stack>
          )}
        </div>
      )}
    </Loaded>
  );
}
