import type { Connector, Job } from '@catraca/api-client';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useServerText } from '../../i18n/server-text.js';
import type { Coded } from '../../i18n/translate.js';
import { Panel } from '../../ui/layout.js';
import { ErrorNote, ListAlert } from '../../ui/states.js';
import { getForJob, readExactly } from '../queries.js';
import { useWords } from '../wording.js';

export interface Warning {
  subject: string;
  messages: (Coded & { text: string })[];
}

export function WarningNote({ subject, messages }: Warning): ReactNode {
  const say = useServerText();
  return (
    <ListAlert color="yellow" title={subject} items={messages.map((it) => say(it.text, it))} />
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
