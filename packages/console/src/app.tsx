import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { HashRouter } from 'react-router';
import { queryClient } from './api/queries.js';
import { Translations } from './i18n/translations.js';
import { Pages } from './shell/pages.js';
import { theme } from './theme/theme.js';

export function App(): ReactNode {
  return (
    // Mantine would put its variables and classes in <style> elements, which the policy forbids.
    <MantineProvider
      theme={theme}
      forceColorScheme="light"
      withCssVariables={false}
      withGlobalClasses={false}
    >
      <Translations>
        <QueryClientProvider client={queryClient}>
          <HashRouter>
            <Pages />
          </HashRouter>
        </QueryClientProvider>
      </Translations>
    </MantineProvider>
  );
}
