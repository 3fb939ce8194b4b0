import { Alert, List, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useResource } from '../../api/queries.js';
import { useServerText } from '../../i18n/server-text.js';
import { Panel } from '../../ui/panel.js';
import { ErrorNote } from '../../ui/states.js';
import { jobPath, type Job } from '../types.js';
import type { unreadKinds } from './document-messages.js';

interface UnreadPart {
  kind: keyof typeof unreadKinds;
  unit: 'page' | 'paragraph';
  places: string;
}

export interface ReadDocument {
  name: string;
  unreadable?: string | null;
  /** A report that an earlier release wrote has none. */
  unreadParts?: UnreadPart[];
}

interface Coverage extends ReadDocument {
  status: string;
  reason: string | null;
  passages: number;
  passagesAnalysed: number;
}

/** An analysis lists all its documents, and an answer those that could not be searched in full. */
interface Report {
  documents?: Coverage[];
  unreadDocuments?: ReadDocument[];
}

type Props = ReadDocument & Partial<Coverage> & { introduction?: string };

/** What the model does not get of one document, or nothing if it gets all of it. */
export function UnreadNote(props: Props): ReactNode {
  const { name, unreadParts = [], passages = 0, passagesAnalysed = 0, introduction } = props;
  const t = useTranslations('documents');
  const kindText = useTranslations('unreadKinds');
  const serverText = useServerText();
  const hasOwnReason = props.status === 'unreadable' || !props.unreadParts;
  const why = hasOwnReason ? props.reason : props.unreadable;
  const missed = passages - passagesAnalysed;
  if (!why && missed === 0 && unreadParts.length === 0) return null;
  return (
    <Alert color="yellow" title={name}>
      {why && <Text size="sm">{serverText(why)}</Text>}
      {missed > 0 && <Text size="sm">{t('passagesMissed', { missed, passages })}</Text>}
      {!why && introduction && <Text size="sm">{introduction}</Text>}
      {!why && (
        <List size="sm">
          {unreadParts.map(({ kind, unit, places }) => (
            <List.Item key={kind}>
              {kindText(kind)}
              {places && ` (${t(unit, { places, count: places.split(/[-,]/).length })})`}
            </List.Item>
          ))}
        </List>
      )}
    </Alert>
  );
}

/** For a `bedrock` job that has completed. */
export function UnreadPanel({ job }: { job: Job }): ReactNode {
  const t = useTranslations('documents');
  const { data, error } = useResource<Report>(`${jobPath(job.id)}/report`);
  const unread =
    data?.unreadDocuments ?? data?.documents?.filter(({ status }) => status !== 'analysed') ?? [];
  if (unread.length === 0) return <ErrorNote error={error} />;
  return (
    <Panel title={t('notRead')} description={t('notReadHint')}>
      <Stack gap="xs">
        {unread.map((document) => (
          <UnreadNote key={document.name} {...document} />
        ))}
      </Stack>
    </Panel>
  );
}
