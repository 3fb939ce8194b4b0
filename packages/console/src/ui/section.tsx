import { Card, Group, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import classes from './section.module.css';

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <Text size="sm" c="dimmed">
        {children}
      </Text>
    )
  );
}

interface SectionProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Section({ title, action, children }: SectionProps): ReactNode {
  return (
    <Stack component="section" gap="xs">
      <Group justify="space-between" mih={30}>
        <Title order={2} maw="100%">
          {title}
        </Title>
        {action}
      </Group>
      {children}
    </Stack>
  );
}

/** The main column and a narrower one beside it, or below it on a phone. */
export function WithAside(props: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <Stack gap="xl">{props.children}</Stack>
      <Stack gap="xl">{props.aside}</Stack>
    </div>
  );
}

export function Facts({ facts }: { facts: [label: string, value: ReactNode][] }): ReactNode {
  return (
    <Card component="dl" m={0} className={classes.facts}>
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value ?? '—'}</dd>
        </div>
      ))}
    </Card>
  );
}

type Figure = [label: string, value: string, note?: string];

export function Figures({ figures }: { figures: Figure[] }): ReactNode {
  return (
    <Card className={classes.figures}>
      {figures.map(([label, value, note]) => (
        <div key={label}>
          <Text className={classes.figure}>{value}</Text> <Hint>{label}</Hint>
          {note && <Text size="xs">{note}</Text>}
        </div>
      ))}
    </Card>
  );
}
