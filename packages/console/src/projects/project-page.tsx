import type { ReactNode } from 'react';
import { useNavigate, useParams } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useGet } from '../api/queries.js';
import { LIVE } from '../sync/queries.js';
import { ConfirmButton } from '../ui/dialog.js';
import { PageHeader, WithAside } from '../ui/layout.js';
import { Loaded } from '../ui/states.js';
import { AskForm } from './answers/ask-form.js';
import { Questions, Reports } from './answers/history.js';
import { Documents, Unread, useDocuments } from './documents/documents.js';
import type { ProjectState } from './project-state.js';

function Details({ project }: { project: ProjectState }): ReactNode {
  const documents = useDocuments(project);
  const aside = (
    <>
      <Documents project={project.name} query={documents} />
      <Unread documents={documents.data ?? []} />
    </>
  );
  return (
    <WithAside aside={aside}>
      <AskForm project={project} />
      <Reports project={project.name} />
      <Questions project={project.name} />
    </WithAside>
  );
}

export function ProjectPage(): ReactNode {
  const t = useTranslations();
  const navigate = useNavigate();
  const { project = '' } = useParams();
  const query = useGet('/projects/{project}', { path: { project }, ...LIVE });
  async function remove(): Promise<void> {
    await api.delete('/projects/{project}', { path: { project } });
    await navigate('/projects');
  }
  return (
    <>
      <PageHeader
        title={project}
        description={query.data && t('sync.documentCount', { count: query.data.documents })}
        back={{ to: '/projects', label: t('projects.title') }}
      >
        {query.data && (
          <ConfirmButton
            label={t('projects.delete')}
            consequence={t('projects.deleteHint')}
            act={remove}
          />
        )}
      </PageHeader>
      <Loaded query={query}>{(it) => <Details key={it.name} project={it} />}</Loaded>
    </>
  );
}
