import type { Connector, Job } from '@catraca/api-client';
import type { Coded } from '@catraca/api-client/translate';
import { useInfiniteQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useServerText } from '../../i18n/server-text.js';
import { Panel } from '../../ui/layout.js';
import { ErrorNote, ListAlert, More } from '../../ui/states.js';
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
  const warnings = useInfiniteQuery({
    queryKey: [path, job.id, job.finishedAt],
    initialPageParam: undefined as string | undefined,
    queryFn: ({ pageParam }) =>
      readExactly<{ items: Warning[]; nextCursor?: string | null }>(
        getForJob(path, job, pageParam),
      ),
    getNextPageParam: (page) => page.nextCursor,
    select: ({ pages }) => pages.flatMap((page) => page.items),
  });
  const { data = [], error, hasNextPage } = warnings;
  if (data.length === 0 && !hasNextPage) return <ErrorNote error={error} />;
  return (
    <Panel title={inWords(label) ?? ''} description={inWords(hint)}>
      {data.map((it, index) => (
        <WarningNote key={index} {...it} />
      ))}
      <ErrorNote error={error} />
      <More query={warnings} />
    </Panel>
  );
}
