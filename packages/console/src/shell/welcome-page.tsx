import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useSession } from '../session/session.js';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';

/** Where a role starts that has no page of its own. */
export default function WelcomePage(): ReactNode {
  const t = useTranslations('navigation');
  const isProgram = useSession()?.me.role === 'gateway';
  return (
    <>
      <PageHeader title={t('welcome')} />
      <Empty
        icon={Compass}
        title={t('nothingHere')}
        description={t(isProgram ? 'nothingForPrograms' : 'nothingHereHint')}
      />
    </>
  );
}
