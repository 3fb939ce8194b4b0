import '@fontsource-variable/inter';
import '@mantine/core/styles.css';
import './theme/theme.css';
import { MantineProvider } from '@mantine/core';
import { QueryClientProvider } from '@tanstack/react-query';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { HashRouter } from 'react-router';
import { queryClient } from './api/queries.js';
import { sweepEvacuationData } from './evacuation/device-store.js';
import { Translations } from './i18n/translations.js';
import { resumeSignOut } from './session/sign-out.js';
import { Pages } from './shell/pages.js';
import { followSignOuts } from './single-sign-on/sign-out.js';
import { theme } from './theme/theme.js';

sweepEvacuationData();
followSignOuts();
resumeSignOut();

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    {/* Mantine would put its variables and classes in <style> elements, which the policy forbids. */}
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
  </StrictMode>,
);
