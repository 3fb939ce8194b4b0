import { Compass } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { PageHeader } from '../ui/layout.js';
import { Empty } from '../ui/states.js';

/** Where a role starts that has no page of its own. */
export default function WelcomePage(): ReactNode {
  const t = useTranslations('navigation');
  return (
    <>
      <PageHeader title={t('welcome')} />
      <Empty icon={Compass} title={t('nothingHere')} description={t('nothingForPrograms')} />
    </>
  );
}
