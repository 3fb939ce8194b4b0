import encodeQR from 'qr';
import { useMemo, type ReactNode } from 'react';
import classes from './qr.module.css';

const qrSvg = (text: string): string => encodeQR(text, 'svg', { border: 3 });

export function QrCode({ text, label }: { text: string; label: string }): ReactNode {
  const src = useMemo(() => `data:image/svg+xml,${encodeURIComponent(qrSvg(text))}`, [text]);
  return <img className={classes.code} src={src} alt={label} />;
}
