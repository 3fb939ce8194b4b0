import { Button } from '@mantine/core';
import { CalendarDays, FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { useTranslations } from 'use-intl';
import { useIsAdmin, useSession } from '../session/session.js';
import { Empty } from '../ui/states.js';

/** Nothing for whoever may not import. */
export function ImportButton({
  variant = 'default',
}: {
  variant?: 'default' | 'filled';
}): ReactNode {
  const t = useTranslations('timetable');
  if (!useIsAdmin()) return null;
  return (
    <Button
      component={Link}
      to="/import?kind=timetable"
      variant={variant}
      leftSection={<FileUp size={16} />}
    >
      {t('import')}
    </Button>
  );
}

export function NoClasses(): ReactNode {
  const t = useTranslations('timetable');
  const none = useSession()?.me.role === 'teacher' ? 'noneOwn' : 'none';
  return (
    <Empty icon={CalendarDays} title={t(none)} description={t(`${none}Hint`)}>
      <ImportButton variant="filled" />
    </Empty>
  );
}
