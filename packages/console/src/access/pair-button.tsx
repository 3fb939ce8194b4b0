import type { Room } from '@catraca/api-client';
import { TabletSmartphone } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { DialogButton } from '../ui/dialog.js';
import { GrantForm } from './grant-form.js';

export function PairButton({ room }: { room: Room }): ReactNode {
  const t = useTranslations('rooms');
  return (
    <DialogButton label={t('pair')} variant="default" leftSection={<TabletSmartphone size={16} />}>
      {(close) => <GrantForm kioskOf={room} close={close} />}
    </DialogButton>
  );
}
