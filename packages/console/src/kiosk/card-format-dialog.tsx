import { Alert, Button, Checkbox, Group, Stack, Text, TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { submitWith } from '../forms/form.js';
import { Dialog } from '../ui/dialog.js';
import { findFormat, fits, type CardFormat, type KnownCard } from './card-format.js';
import { usePreferences } from './preferences.js';
import { useReader } from './use-reader.js';

export function CardFormatText({ format }: { format: CardFormat | null | undefined }): ReactNode {
  const t = useTranslations('kiosk');
  if (!format) return t('formatNone');
  return t('formatFound', {
    reader: t(`notation_${format.reader}`),
    records: t(`notation_${format.records}`),
    reversed: String(format.reversed),
  });
}

/** Finds the reader's format from cards whose numbers are known. They check nobody in, and are not sent. */
export function CardFormatDialog({ close }: { close: () => void }): ReactNode {
  const t = useTranslations('kiosk');
  const [, change] = usePreferences();
  const [cards, setCards] = useState<KnownCard[]>([]);
  const [tapped, setTapped] = useState<KnownCard & { isUnexplained?: boolean }>();
  const [keepsZeros, setKeepsZeros] = useState(true);
  useReader((read) => setTapped({ read, onRecord: '' }));

  function compare(card: KnownCard): void {
    if (findFormat([...cards, card]) === undefined)
      return setTapped({ ...card, isUnexplained: true });
    setCards([...cards, card]);
    setTapped(undefined);
  }

  const found = findFormat(cards);
  const bare = found && { ...found, digits: 0 };
  // Only a card that begins with a zero would show whether the records keep leading zeros.
  const areZerosInDoubt = bare && found.digits !== 0 && fits(bare, cards);
  function save(): void {
    change({ cardFormat: areZerosInDoubt && !keepsZeros ? bare : found });
    close();
  }

  return (
    <Dialog title={t('findFormat')} onClose={close}>
      {tapped ? (
        <form onSubmit={submitWith(() => compare(tapped))}>
          <Stack>
            <Text>{t('readerTyped', { text: tapped.read })}</Text>
            <TextInput
              label={t('onRecord')}
              description={t('onRecordHint')}
              error={tapped.isUnexplained && t('unexplained')}
              autoComplete="off"
              autoFocus
              required
              maxLength={128}
              value={tapped.onRecord}
              onChange={(event) => setTapped({ read: tapped.read, onRecord: event.target.value })}
            />
            <Group justify="flex-end">
              <Button type="submit">{t('compare')}</Button>
            </Group>
          </Stack>
        </form>
      ) : cards.length === 0 ? (
        <Text>{t('tapKnownCard')}</Text>
      ) : (
        <Stack>
          <Alert color="teal">
            <CardFormatText format={found} />
          </Alert>
          {areZerosInDoubt && (
            <Checkbox
              label={t('keepsZeros')}
              checked={keepsZeros}
              onChange={(event) => setKeepsZeros(event.target.checked)}
            />
          )}
          <Text size="sm">{t('tapAnother', { count: cards.length })}</Text>
          <Group justify="flex-end">
            <Button onClick={save}>{t('useFormat')}</Button>
          </Group>
        </Stack>
      )}
    </Dialog>
  );
}
