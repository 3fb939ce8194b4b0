import { Card, Group, Stack, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import type { ReactNode } from 'react';
import { LanguageSwitch } from '../i18n/language-switch.js';
import { Brand } from '../ui/brand.js';
import classes from './sign-in-frame.module.css';

/** The frame of the pages that are shown before signing in. */
export function SignInFrame({
  title,
  children,
}: {
  title: string;
  children: ReactNode;
}): ReactNode {
  useDocumentTitle(`${title} · Catraca`);
  return (
    <main className={classes.frame}>
      <Stack w="100%" maw={420}>
        <Group justify="space-between">
          <Brand />
          <LanguageSwitch />
        </Group>
        <Card padding="xl">
          <Stack>
            <Title order={1}>{title}</Title>
            {children}
          </Stack>
        </Card>
      </Stack>
    </main>
  );
}
