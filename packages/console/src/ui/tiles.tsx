import type { ReactNode } from 'react';

/** As many equal columns as fit. Mantine's grids inject <style> elements, which the policy forbids. */
export function Tiles({
  min = '16rem',
  children,
}: {
  min?: string;
  children: ReactNode;
}): ReactNode {
  const gridTemplateColumns = `repeat(auto-fill, minmax(min(${min}, 100%), 1fr))`;
  return <div style={{ display: 'grid', gap: '0.75rem', gridTemplateColumns }}>{children}</div>;
}
