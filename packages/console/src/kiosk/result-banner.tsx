import { Loader } from '@mantine/core';
import { Check, CloudOff, LogIn, LogOut, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import classes from './kiosk.module.css';
import { useMethods } from './preferences.js';
import type { Scanner } from './use-scanner.js';

type Look = [tone: 'idle' | 'yes' | 'no' | 'saved', icon: ReactNode, title: string, why?: string];

export function ResultBanner({ result, direction }: Scanner): ReactNode {
  const t = useTranslations('kiosk');
  const say = useServerText();
  const format = useFormatter();
  const ways = useMethods().methods.map((method) => t(`way_${method}`));
  const how = t('promptHow', { ways: format.list(ways, { type: 'disjunction' }) });

  function look(): Look {
    if (!result) {
      const icon = direction === 'in' ? <LogIn /> : <LogOut />;
      return ['idle', icon, t(`prompt_${direction}`), how];
    }
    if (result === 'asking') return ['idle', <Loader size="xl" />, t('asking')];
    switch (result.kind) {
      case 'entered':
      case 'already-inside':
        return ['yes', <Check />, t('comeIn'), t(result.kind)];
      case 'left':
        return ['yes', <Check />, t('goodbye'), t('left')];
      case 'saved':
        return ['saved', <CloudOff />, t('saved'), t('savedWhy')];
      case 'refused':
        return ['no', <X />, t('no'), say(result.error.message, result.error)];
      case 'not-accepted':
        return ['no', <X />, t('no'), how];
      case 'unreadable':
      case 'not-saved':
        return ['no', <X />, t('no'), t(result.kind)];
    }
  }

  const [tone, icon, title, why] = look();
  return (
    <div className={classes.result} data-tone={tone} role="status" aria-live="assertive">
      {icon}
      <div>
        <strong>{title}</strong> <span>{why}</span>
      </div>
    </div>
  );
}
