import { Modal, type ModalProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';

/** Open for as long as it is rendered. A stray click outside it loses no typing. */
export function Dialog(props: Omit<ModalProps, 'opened'>): ReactNode {
  const t = useTranslations('common');
  return (
    <Modal
      opened
      closeOnClickOutside={false}
      closeButtonProps={{ 'aria-label': t('close') }}
      {...props}
    />
  );
}
