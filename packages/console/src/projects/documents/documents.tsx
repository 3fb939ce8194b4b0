import type { Document } from '@catraca/api-client';
import { Badge, Button, Group, Text } from '@mantine/core';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { WarningNote } from '../../sync/jobs/warnings.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { matches, naturally, SearchField } from '../../ui/fields.js';
import { Hint, Panel } from '../../ui/layout.js';
import { Loaded } from '../../ui/states.js';
import type { ProjectState } from '../project-state.js';
import classes from '../projects.module.css';
import { Uploader } from './uploader.js';

const SHOWN_AT_FIRST = 8;
const SHOWN_PER_CLICK = 100;

/** By name. They are read again when the project's figures move, as when a colleague adds one. */
export function useDocuments(state: ProjectState): UseQueryResult<Document[]> {
  const path = { project: state.name };
  return useQuery({
    queryKey: ['documents', state.name, state.documents, state.characters],
    placeholderData: keepPreviousData,
    async queryFn({ signal }) {
      const all = await api.all('/projects/{project}/documents', { path, signal });
      return all.sort((a, b) => naturally.compare(a.name, b.name));
    },
  });
}

/** Shows the first few of a list, and a button for more. */
function Some({ children }: { children: ReactNode[] }): ReactNode {
  const t = useTranslations('common');
  const [count, setCount] = useState(SHOWN_AT_FIRST);
  return (
    <>
      <ul className={classes.list}>{children.slice(0, count)}</ul>
      {children.length > count && (
        <Button variant="default" size="xs" onClick={() => setCount(count + SHOWN_PER_CLICK)}>
          {t('more')}
        </Button>
      )}
    </>
  );
}

function DocumentItem({ project, document }: { project: string; document: Document }): ReactNode {
  const t = useTranslations();
  const format = useFormatter();
  const { name, unreadable, warnings, uploadedAt } = document;
  const path = { project, name };
  return (
    <li className={classes.item}>
      <Text size="sm" fw={550}>
        {name}
      </Text>
      <Group gap="xs">
        <Hint>{format.dateTime(new Date(uploadedAt), 'date')}</Hint>
        {warnings.length > 0 && (
          <Badge color={unreadable ? 'red' : 'yellow'}>
            {t(unreadable ? 'projects.unreadable' : 'projects.partly')}
          </Badge>
        )}
        <ConfirmButton
          ml="auto"
          size="compact-xs"
          label={t('common.delete')}
          title={t('projects.deleteDocument', { name })}
          consequence={t('projects.deleteDocumentHint')}
          act={() => api.delete('/projects/{project}/documents/{name}', { path })}
        />
      </Group>
    </li>
  );
}

export function Documents(props: {
  project: string;
  query: UseQueryResult<Document[]>;
}): ReactNode {
  const { project, query } = props;
  const t = useTranslations('projects');
  const [search, setSearch] = useState('');
  return (
    <Panel title={t('documents')} description={t('documentsHint')}>
      <Uploader project={project} isOnProjectPage />
      <Loaded query={query} empty={<Hint>{t('noDocuments')}</Hint>}>
        {(all) => (
          <>
            {(all.length > SHOWN_AT_FIRST || search) && (
              <SearchField label={t('findDocument')} value={search} onChange={setSearch} />
            )}
            <Some>
              {all
                .filter(({ name }) => matches(search, name))
                .map((it) => (
                  <DocumentItem key={it.name} project={project} document={it} />
                ))}
            </Some>
          </>
        )}
      </Loaded>
    </Panel>
  );
}

export function Unread({ documents }: { documents: Document[] }): ReactNode {
  const t = useTranslations('projects');
  const lacking = documents.filter(({ warnings }) => warnings.length > 0);
  if (lacking.length === 0) return null;
  return (
    <Panel title={t('unread')} description={t('unreadHint')}>
      <Some>
        {lacking.map(({ name, warnings }) => (
          <li key={name} className={classes.note}>
            <WarningNote subject={name} messages={warnings} />
          </li>
        ))}
      </Some>
    </Panel>
  );
}
