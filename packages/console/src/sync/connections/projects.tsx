import { Anchor, Group } from '@mantine/core';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useFullList } from '../../api/queries.js';
import { projectPage } from '../../projects/links.js';
import { useIsAdmin } from '../../session/session.js';
import { ConfirmButton } from '../../ui/dialog.js';
import { Hint, Panel } from '../../ui/layout.js';

/** The projects that a connection's operators may use, if it has any. */
export function Projects({ connection: name }: { connection: string }): ReactNode {
  const t = useTranslations('sync');
  const isAdmin = useIsAdmin();
  const { data = [] } = useFullList('/projects');
  const projects = data.filter(({ connections }) => connections.includes(name));
  if (projects.length === 0) return null;
  return (
    <Panel title={t('projects')} description={t('projectsHint')}>
      {projects.map(({ name: project, documents }) => (
        <Group key={project} gap="xs">
          <Anchor component={Link} to={projectPage(project)} size="sm" flex={1} truncate>
            {project}
          </Anchor>
          <Hint>{t('documentCount', { count: documents })}</Hint>
          {isAdmin && (
            <ConfirmButton
              size="compact-sm"
              label={t('unshare')}
              consequence={t('unshareConsequence', { project })}
              act={() =>
                api.delete('/projects/{project}/connections/{name}', { path: { project, name } })
              }
            />
          )}
        </Group>
      ))}
    </Panel>
  );
}
