import { Alert, Button } from '@mantine/core';
import { CameraOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import classes from './qr.module.css';
import { watchCamera, type Facing } from './watch-camera.js';

interface Props {
  facing: Facing;
  /** When it changes, a code that is still in view is read again. */
  round?: number;
  onCode: (text: string) => void;
}

export function Camera(props: Props): ReactNode {
  const { facing } = props;
  const t = useTranslations();
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState<Error>();
  const readInRound = useRef(props.round);
  const onSight = useEffectEvent((text: string, isNew: boolean) => {
    if (isNew || readInRound.current !== props.round) props.onCode(text);
    readInRound.current = props.round;
  });

  useEffect(() => {
    if (failure || !video.current) return undefined;
    const leaving = new AbortController();
    watchCamera(video.current, facing, (text, isNew) => onSight(text, isNew), leaving.signal).catch(
      setFailure,
    );
    return () => leaving.abort();
  }, [facing, failure]);

  const look = { color: 'yellow', icon: <CameraOff size={20} /> };
  // Browsers offer a camera only to HTTPS and to localhost.
  if (!isSecureContext) return <Alert {...look}>{t('camera.needsHttps')}</Alert>;
  if (failure) {
    return (
      <Alert {...look}>
        {t(failure.name === 'NotAllowedError' ? 'camera.denied' : 'camera.missing')}
        <Button
          display="block"
          mt="xs"
          size="xs"
          variant="default"
          onClick={() => setFailure(undefined)}
        >
          {t('common.retry')}
        </Button>
      </Alert>
    );
  }
  return (
    <video
      ref={video}
      className={classes.camera}
      data-facing={facing}
      aria-label={t('camera.view')}
      autoPlay
      muted
      playsInline
    />
  );
}
