import type { Project } from '@catraca/api-client';
import { Anchor, Card, TextInput } from '@mantine/core';
import { FolderOpen, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useNavigate } from 'react-router';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction, useFullList } from '../api/queries.js';
import { Form } from '../forms/form.js';
import { DialogButton } from '../ui/dialog.js';
import { matches, naturally, SearchField } from '../ui/fields.js';
import { Hint, PageHeader, Tiles } from '../ui/layout.js';
import { Empty, Loaded } from '../ui/states.js';
import { AnswererField, useAnswerers } from './answerers.js';
import { projectPage } from './links.js';

function NewProject({ answerers, close }: { answerers: string[]; close: () => void }): ReactNode {
  const t = useTranslations('projects');
  const navigate = useNavigate();
  const [name, setName] = useState('');
  const [connection, setConnection] = useState(answerers[0]);
  const create = useAction(async () => {
    const project = await api.post('/projects', { body: { name, connection } });
    await navigate(projectPage(project.name));
  });
  return (
    <Form onSubmit={create.mutate} onCancel={close} sending={create} submitLabel={t('createIt')}>
      <TextInput
        required
        data-autofocus
        label={t('name')}
        maxLength={200}
        value={name}
        onChange={({ target }) => setName(target.value)}
      />
      <AnswererField answerers={answerers} value={connection} onChange={setConnection} />
    </Form>
  );
}

function ProjectTiles({ projects }: { projects: Project[] }): ReactNode {
  const t = useTranslations();
  const [search, setSearch] = useState('');
  const shown = projects
    .filter(({ name }) => matches(search, name))
    .sort((a, b) => naturally.compare(a.name, b.name));
  return (
    <>
      <SearchField label={t('projects.find')} value={search} onChange={setSearch} />
      {shown.length === 0 && <Hint>{t('projects.noMatches')}</Hint>}
      <Tiles>
        {shown.map(({ name, documents }) => (
          <Card key={name} padding="md">
            <Anchor component={Link} to={projectPage(name)} fw={600}>
              {name}
            </Anchor>
            <Hint>{t('sync.documentCount', { count: documents })}</Hint>
          </Card>
        ))}
      </Tiles>
    </>
  );
}

export function ListPage(): ReactNode {
  const t = useTranslations('projects');
  const projects = useFullList('/projects');
  const answerers = useAnswerers();
  const hint = t(answerers?.length === 0 ? 'noConnection' : 'noneHint');
  return (
    <>
      <PageHeader title={t('title')} description={t('description')}>
        {answerers && answerers.length > 0 && (
          <DialogButton label={t('create')} leftSection={<Plus size={16} />}>
            {(close) => <NewProject answerers={answerers} close={close} />}
          </DialogButton>
        )}
      </PageHeader>
      <Loaded
        query={projects}
        empty={<Empty icon={FolderOpen} title={t('none')} description={hint} />}
      >
        {(items) => <ProjectTiles projects={items} />}
      </Loaded>
    </>
  );
}
