import { Anchor, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';

interface Props {
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHeader({ title, description, back, children }: Props): ReactNode {
  useDocumentTitle(`${title} · Catraca`);
  return (
    <Group justify="space-between" align="flex-end" mb="lg">
      <Stack gap={2} miw={0} maw="100%" align="flex-start">
        {back && (
          <Anchor component={Link} to={back.to} size="sm" className="screen-only">
            <Group component="span" gap={2} ml={-4}>
              <ChevronLeft size={16} />
              {back.label}
            </Group>
          </Anchor>
        )}
        <Title order={1} maw="100%">
          {title}
        </Title>
        {description && (
          <Text component="div" c="dimmed" maw="100%">
            {description}
          </Text>
        )}
      </Stack>
      {children && (
        <Group gap="xs" className="screen-only">
          {children}
        </Group>
      )}
    </Group>
  );
}
