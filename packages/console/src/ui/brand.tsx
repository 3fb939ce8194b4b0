import { Group, Text } from '@mantine/core';
import type { ReactNode } from 'react';

export function Brand(): ReactNode {
  return (
    <Group gap="xs" wrap="nowrap">
      <img src="/icon.svg" alt="" width={28} height={28} />
      <Text fw={650} size="lg">
        Catraca
      </Text>
    </Group>
  );
}
