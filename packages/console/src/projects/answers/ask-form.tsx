import { Button, Card, Group, Stack, Textarea } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../../api/client.js';
import { useAction } from '../../api/queries.js';
import { Hint } from '../../ui/layout.js';
import { ErrorNote } from '../../ui/states.js';
import { AnswererField, useAnswerers } from '../answerers.js';
import type { ProjectState } from '../project-state.js';

/** The button decides how much is read, and never the wording: "Was it paid in full?" is a question. */
export function AskForm({ project }: { project: ProjectState }): ReactNode {
  const t = useTranslations('projects');
  const answerers = useAnswerers();
  const [request, setRequest] = useState('');
  const [chosen, choose] = useState<string>();
  const connection =
    chosen ?? answerers?.find((it) => project.connections.includes(it)) ?? answerers?.[0] ?? '';
  const ask = useAction(async (exhaustive: boolean) => {
    const input = { project: project.name, request, exhaustive };
    await api.post('/jobs', { body: { connection, input } });
    setRequest((typed) => (typed === request ? '' : typed));
  });
  const arriving = project.arriving.length;
  const isEmpty = project.documents + arriving === 0;
  const asks = (exhaustive: boolean): object => ({
    disabled: isEmpty || !connection || request.trim() === '' || ask.isPending,
    loading: ask.isPending && ask.variables === exhaustive,
    onClick: () => ask.mutate(exhaustive),
  });
  return (
    <Card>
      <Stack>
        <Textarea
          label={t('request')}
          description={t('requestHint')}
          rows={3}
          resize="vertical"
          maxLength={10_000}
          value={request}
          onChange={({ target }) => setRequest(target.value)}
        />
        <AnswererField answerers={answerers} value={connection} onChange={choose} />
        <ErrorNote error={ask.error} />
        <Group gap="xs">
          <Button {...asks(false)}>{t('ask')}</Button>
          <Button variant="default" {...asks(true)}>
            {t('analyse')}
          </Button>
        </Group>
        {isEmpty && <Hint>{t('addFirst')}</Hint>}
        {arriving > 0 && <Hint>{t('arriving', { count: arriving })}</Hint>}
      </Stack>
    </Card>
  );
}
