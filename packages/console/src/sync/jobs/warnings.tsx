import type { Connector, Job } from '@catraca/api-client';
import { Alert, List } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useServerText } from '../../i18n/server-text.js';
import type { Coded } from '../../i18n/translate.js';
import { Panel } from '../../ui/panel.js';
import { ErrorNote } from '../../ui/states.js';
import { getForJob, readExactly } from '../queries.js';
import { useWords } from '../wording.js';

export interface Warning {
  subject: string;
  messages: (Coded & { text: string })[];
}

export function WarningNote({ subject, messages }: Warning): ReactNode {
  const say = useServerText();
  if (messages.length === 0) return null;
  return (
    <Alert color="yellow" title={subject}>
      <List size="sm">
        {messages.map((it, index) => (
          <List.Item key={index}>{say(it.text, it)}</List.Item>
        ))}
      </List>
    </Alert>
  );
}

/** What the connector warns of a completed job, if anything. */
export function Warnings(props: { job: Job } & NonNullable<Connector['warnings']>): ReactNode {
  const { job, label, hint, path } = props;
  const inWords = useWords();
  const { data, error } = useQuery({
    queryKey: [path, job.id, job.finishedAt],
    queryFn: () => readExactly<{ items: Warning[] }>(getForJob(path, job)),
  });
  if (!data?.items.length) return <ErrorNote error={error} />;
  return (
    <Panel title={inWords(label) ?? ''} description={inWords(hint)}>
      {data.items.map((it, index) => (
        <WarningNote key={index} {...it} />
      ))}
    </Panel>
  );
}
