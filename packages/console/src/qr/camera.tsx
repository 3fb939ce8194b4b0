import { Alert, Button } from '@mantine/core';
import { CameraOff } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import classes from './qr.module.css';
import { watchCamera, type Facing } from './watch-camera.js';

export function Camera(props: { facing: Facing; onCode: (text: string) => void }): ReactNode {
  const { facing } = props;
  const t = useTranslations();
  const video = useRef<HTMLVideoElement>(null);
  const [failure, setFailure] = useState<Error>();
  const onCode = useEffectEvent(props.onCode);

  useEffect(() => {
    if (failure || !video.current) return undefined;
    const leaving = new AbortController();
    watchCamera(video.current, facing, (text) => onCode(text), leaving.signal).catch(setFailure);
    return () => leaving.abort();
  }, [facing, failure]);

  // Browsers offer a camera only to HTTPS and to localhost.
  if (!isSecureContext) {
    return (
      <Alert color="yellow" icon={<CameraOff size={20} />}>
        {t('camera.needsHttps')}
      </Alert>
    );
  }
  if (failure) {
    return (
      <Alert color="yellow" icon={<CameraOff size={20} />}>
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
