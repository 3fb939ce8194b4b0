import { Button } from '@mantine/core';
import { Languages } from 'lucide-react';
import type { ReactNode } from 'react';
import { useLocaleChoice } from './translations.js';

/** Names the other language in that language, for whoever cannot read this one. */
export function LanguageSwitch(): ReactNode {
  const [locale, choose] = useLocaleChoice();
  const other = locale === 'en' ? 'pt-BR' : 'en';
  return (
    <Button
      variant="subtle"
      color="gray"
      size="compact-sm"
      lang={other}
      leftSection={<Languages size={16} />}
      onClick={() => choose(other)}
    >
      {other === 'en' ? 'English' : 'Português'}
    </Button>
  );
}
