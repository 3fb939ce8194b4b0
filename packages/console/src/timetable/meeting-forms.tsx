import type { Meeting, MeetingChanges } from '@catraca/api-client';
import { Button, Group, Stack, TextInput } from '@mantine/core';
import { isEqual } from 'es-toolkit';
import { useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { api } from '../api/client.js';
import { refreshAll, useAction } from '../api/queries.js';
import { Form, submitWith } from '../forms/form.js';
import { useSession } from '../session/session.js';
import { Dialog } from '../ui/dialog.js';
import { Hint } from '../ui/layout.js';
import { ErrorNote } from '../ui/states.js';
import { draftOf, PlaceFields, placeOf, type PlaceDraft } from './place-fields.js';
import { MeetingNotes } from './wording.js';

export function useMayChangeMeetings(): boolean {
  const role = useSession()?.me.role;
  return role === 'admin' || role === 'staff';
}

/** Moves, cancels or brings back a meeting. */
export function MeetingDialog({
  meeting,
  close,
}: {
  meeting: Meeting;
  close: () => void;
}): ReactNode {
  const t = useTranslations('timetable');
  const fields = useTranslations('timetableFields');
  const { id, version, cancelledBy, movedFrom } = meeting;
  const [draft, setDraft] = useState(() => draftOf(meeting));
  const [reason, setReason] = useState('');
  const saving = useAction((body: MeetingChanges) =>
    api.patch('/meetings/{id}', { path: { id }, version, body }),
  );
  // After somebody else's change, the meeting is read again and shown as it is now.
  const save = (changes: MeetingChanges): void =>
    saving.mutate(
      { ...changes, reason: reason.trim() || undefined },
      { onSuccess: close, onError: refreshAll },
    );

  function move(): void {
    const { roomIds, ...times } = placeOf(draft);
    // The list lacks rooms that are closed that day or in other buildings, and those must stay.
    const isElsewhere = !isEqual(roomIds, placeOf(draftOf(meeting)).roomIds);
    save({ ...times, ...(isElsewhere && { roomIds }), ...(cancelledBy && { cancelled: false }) });
  }
  return (
    <Dialog title={t('changeOf', { code: meeting.class })} size="lg" onClose={close}>
      <form onSubmit={submitWith(move)}>
        <Stack>
          <MeetingNotes meeting={meeting} />
          <PlaceFields draft={draft} change={setDraft} meetingId={id} />
          <TextInput
            label={fields('reason')}
            maxLength={200}
            value={reason}
            onChange={({ target }) => setReason(target.value)}
          />
          <Hint>{t('changeHint')}</Hint>
          <ErrorNote error={saving.error} />
          <Group justify="flex-end" gap="xs">
            {!cancelledBy && (
              <Button
                variant="subtle"
                color="red"
                mr="auto"
                disabled={saving.isPending}
                onClick={() => save({ cancelled: true })}
              >
                {t('cancelMeeting')}
              </Button>
            )}
            {cancelledBy && cancelledBy !== 'closure' && (
              <Button
                variant="default"
                disabled={saving.isPending}
                onClick={() => save({ cancelled: false })}
              >
                {t('bringBack')}
              </Button>
            )}
            {movedFrom && (
              <Button variant="default" disabled={saving.isPending} onClick={() => save(movedFrom)}>
                {t('moveBack')}
              </Button>
            )}
            <Button
              type="submit"
              loading={saving.isPending}
              disabled={isEqual(draft, draftOf(meeting))}
            >
              {t('move')}
            </Button>
          </Group>
        </Stack>
      </form>
    </Dialog>
  );
}

export function NewMeetingForm(props: {
  code: string;
  start: PlaceDraft;
  close: () => void;
}): ReactNode {
  const [draft, setDraft] = useState(props.start);
  const saving = useAction(() =>
    api.post('/meetings', { body: { class: props.code, ...placeOf(draft) } }),
  );
  return (
    <Form
      sending={saving}
      onCancel={props.close}
      onSubmit={() => saving.mutate(undefined, { onSuccess: props.close })}
    >
      <PlaceFields draft={draft} change={setDraft} />
    </Form>
  );
}
