import { Anchor, Card, Group, Stack, Text, Title } from '@mantine/core';
import { useDocumentTitle } from '@mantine/hooks';
import { ChevronLeft } from 'lucide-react';
import type { PropsWithChildren, ReactNode } from 'react';
import { Link } from 'react-router';
import classes from './layout.module.css';

export function Hint({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <Text size="sm" c="dimmed">
        {children}
      </Text>
    )
  );
}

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

interface PageHeaderProps {
  title: string;
  description?: ReactNode;
  back?: { to: string; label: string };
  /** The page's actions. */
  children?: ReactNode;
}

export function PageHeader({ title, description, back, children }: PageHeaderProps): ReactNode {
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

interface PanelProps {
  title: string;
  description?: string;
  actions?: ReactNode;
  children?: ReactNode;
}

/** A titled part of a page. */
export function Panel({ title, description, actions, children }: PanelProps): ReactNode {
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

/** The main column and a narrower one beside it, or below it on a phone. */
export function WithAside(props: { aside: ReactNode; children: ReactNode }): ReactNode {
  return (
    <div className={classes.columns}>
      <Stack gap="xl">{props.children}</Stack>
      <Stack gap="xl">{props.aside}</Stack>
    </div>
  );
}

/** As many equal columns as fit. Mantine's grids inject <style> elements, which the policy forbids. */
export function Tiles({ min = '16rem', children }: PropsWithChildren<{ min?: string }>): ReactNode {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${min}, 100%), 1fr))`;
  return <div style={{ display: 'grid', gap: '0.75rem', gridTemplateColumns }}>{children}</div>;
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
