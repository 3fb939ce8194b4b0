import { Button, Group, Modal, Stack, type ButtonProps, type ModalProps } from '@mantine/core';
import { useEffect, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useAction } from '../api/queries.js';
import { useSession } from '../session/session.js';
import { ErrorNote } from './states.js';

/** A button loses the focus while it is busy, and Tab would then go on in the page behind the dialog. */
function keepTabInside(): () => void {
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key !== 'Tab' || document.activeElement !== document.body) return;
    [...document.querySelectorAll<HTMLElement>('[role=dialog]')].at(-1)?.focus();
  };
  document.addEventListener('keydown', onKeyDown, true);
  return () => document.removeEventListener('keydown', onKeyDown, true);
}

/** Open for as long as it is rendered. A stray click outside it loses no typing. */
export function Dialog(props: Omit<ModalProps, 'opened'>): ReactNode {
  const t = useTranslations('common');
  const [opener] = useState(() => document.activeElement as HTMLElement | null);
  useEffect(() => () => opener?.focus(), [opener]);
  useEffect(keepTabInside, []);
  const isCovered = useSession()?.isExpired;
  return (
    <Modal
      opened
      closeOnClickOutside={false}
      closeOnEscape={!isCovered}
      closeButtonProps={{ 'aria-label': t('close') }}
      {...props}
    />
  );
}

interface DialogButtonProps extends Omit<ButtonProps, 'children'> {
  label: string;
  title?: string;
  wide?: boolean;
  children: (close: () => void) => ReactNode;
}

export function DialogButton(props: DialogButtonProps): ReactNode {
  const { label, title = label, wide, children, ...button } = props;
  const [isOpen, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button {...button} onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={title} size={wide ? 'lg' : 'md'} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}

interface ConfirmProps {
  label: string;
  /** What will happen, in a sentence or two. */
  consequence: string;
  /** A choice or a warning that goes with it. */
  details?: ReactNode;
  /** The label of the button that closes the dialog, for when the action itself is "Cancel". */
  backOut?: string;
  act: () => Promise<unknown>;
}

function Confirmation(props: ConfirmProps & { close: () => void }): ReactNode {
  const t = useTranslations('common');
  const action = useAction(props.act);
  return (
    <Stack>
      {props.consequence}
      {props.details}
      <ErrorNote error={action.error} />
      <Group justify="flex-end" gap="xs">
        <Button variant="default" data-autofocus onClick={props.close}>
          {props.backOut ?? t('cancel')}
        </Button>
        <Button
          color="red"
          loading={action.isPending}
          onClick={() => action.mutate(undefined, { onSuccess: props.close })}
        >
          {props.label}
        </Button>
      </Group>
    </Stack>
  );
}

/** For what cannot be undone. */
export function ConfirmButton(
  props: ConfirmProps & Omit<DialogButtonProps, 'children'>,
): ReactNode {
  const { consequence, details, backOut, act, ...button } = props;
  return (
    <DialogButton variant="subtle" color="red" {...button}>
      {(close) => (
        <Confirmation {...{ label: props.label, consequence, details, backOut, act, close }} />
      )}
    </DialogButton>
  );
}
