import { Button, Card, Group, Stack, Text } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api, ApiError } from '../api/client.js';
import { saveFile } from '../api/download.js';
import { useAction } from '../api/queries.js';
import { QrCode } from '../qr/qr-code.js';
import { ConfirmButton } from '../ui/dialog.js';
import { Section } from '../ui/section.js';
import { ErrorNote, Loaded } from '../ui/states.js';

interface Badge {
  code: string;
  svg: string;
}

function noneYet(error: unknown): null {
  if (error instanceof ApiError && error.reason === 'badge_not_found') return null;
  throw error;
}

export function BadgeCard({ studentId }: { studentId: string }): ReactNode {
  const t = useTranslations('students');
  const path = `/students/${studentId}/badge`;
  const query = useQuery({
    queryKey: [path],
    queryFn: () => api<Badge>('GET', path).catch(noneYet),
  });
  const issue = (): Promise<void> => api('POST', path);
  const issuing = useAction(issue);
  const save = ({ svg }: Badge): void =>
    saveFile(new Blob([svg], { type: 'image/svg+xml' }), 'badge.svg');
  return (
    <Section title={t('badge')}>
      <Card>
        <Loaded query={query}>
          {(badge) =>
            badge ? (
              <>
                <QrCode text={badge.code} label={t('badgeCode')} />
                <Group justify="center" gap="xs">
                  <Button variant="subtle" onClick={() => save(badge)}>
                    {t('saveBadge')}
                  </Button>
                  <ConfirmButton
                    label={t('replaceBadge')}
                    consequence={t('replaceConsequence')}
                    act={issue}
                  />
                </Group>
              </>
            ) : (
              <Stack align="center" ta="center" gap="sm">
                <Text size="sm" c="dimmed">
                  {t('badgeHint')}
                </Text>
                <Button
                  variant="light"
                  loading={issuing.isPending}
                  onClick={() => issuing.mutate()}
                >
                  {t('issueBadge')}
                </Button>
                <ErrorNote error={issuing.error} />
              </Stack>
            )
          }
        </Loaded>
      </Card>
    </Section>
  );
}
