import encodeQR from 'qr';
import { memo, type ReactNode } from 'react';
import classes from './qr.module.css';

/** Drawn in the page: the content security policy allows no image from a data: URL. */
export const QrCode = memo(function QrCode(props: { text: string; label: string }): ReactNode {
  const rows = encodeQR(props.text, 'raw', { border: 3 });
  const squares = rows.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      className={classes.code}
      role="img"
      aria-label={props.label}
      viewBox={`0 0 ${rows.length} ${rows.length}`}
    >
      <path d={squares.join('')} shapeRendering="crispEdges" />
    </svg>
  );
});
