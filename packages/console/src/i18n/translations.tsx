import { Button } from '@mantine/core';
import { useLocalStorage } from '@mantine/hooks';
import { Languages } from 'lucide-react';
import { useEffect, useMemo, type ReactNode } from 'react';
import { IntlProvider } from 'use-intl';
import { inLocale, type InEnglish, type Locale } from './catalogue.js';
import { catalogues } from './catalogues.js';

const formats = {
  dateTime: {
    time: { timeStyle: 'short', hourCycle: 'h23' },
    date: { dateStyle: 'medium' },
    moment: { dateStyle: 'medium', timeStyle: 'short', hourCycle: 'h23' },
  },
} as const;

declare module 'use-intl' {
  interface AppConfig {
    Locale: Locale;
    Messages: InEnglish<typeof catalogues>;
    Formats: typeof formats;
  }
}

export const DEVICE_TIME_ZONE = Intl.DateTimeFormat().resolvedOptions().timeZone;

export function useLocaleChoice(): [Locale, (locale: Locale) => void] {
  const preferred = navigator.languages.find((it) => /^(pt|en)\b/.test(it));
  const [locale, choose] = useLocalStorage<Locale>({
    key: 'catraca.locale',
    defaultValue: preferred?.startsWith('pt') ? 'pt-BR' : 'en',
    getInitialValueInEffect: false,
  });
  return [locale, choose];
}

export function Translations({ children }: { children: ReactNode }): ReactNode {
  const [locale] = useLocaleChoice();
  const messages = useMemo(() => inLocale(catalogues, locale), [locale]);
  useEffect(() => {
    document.documentElement.lang = locale;
  }, [locale]);
  return (
    <IntlProvider locale={locale} messages={messages} formats={formats} timeZone={DEVICE_TIME_ZONE}>
      {children}
    </IntlProvider>
  );
}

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
