import { Card, Group, Stack, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Hint } from './section.js';

interface Props {
  title: string;
  description?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled part of a page. */
export function Panel({ title, description, actions, children }: Props): ReactNode {
  return (
    <Card component="section" aria-label={title}>
      <Stack>
        <Group justify="space-between" align="flex-start">
          <div>
            <Title order={2}>{title}</Title>
            <Hint>{description}</Hint>
          </div>
          {actions && (
            <Group gap="xs" className="screen-only">
              {actions}
            </Group>
          )}
        </Group>
        {children}
      </Stack>
    </Card>
  );
}
