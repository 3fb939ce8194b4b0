import { isRefusal } from '@catraca/api-client';
import { Button, Card, Group, Stack } from '@mantine/core';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { useAction } from '../api/queries.js';
import { QrCode } from '../qr/qr-code.js';
import { ConfirmButton } from '../ui/dialog.js';
import { saveFile } from '../ui/download-button.js';
import { Hint, Section } from '../ui/layout.js';
import { ErrorNote, Loaded } from '../ui/states.js';

function noneYet(error: unknown): null {
  if (isRefusal(error, 'badge_not_found')) return null;
  throw error;
}

export function BadgeCard({ studentId }: { studentId: string }): ReactNode {
  const t = useTranslations('students');
  const path = { id: studentId };
  const query = useQuery({
    queryKey: ['badge', studentId],
    queryFn: () => api.get('/students/{id}/badge', { path }).catch(noneYet),
  });
  const issue = (): Promise<unknown> => api.post('/students/{id}/badge', { path });
  const issuing = useAction(issue);
  const save = (svg: string): void =>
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
                  <Button variant="subtle" onClick={() => save(badge.svg)}>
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
                <Hint>{t('badgeHint')}</Hint>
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
