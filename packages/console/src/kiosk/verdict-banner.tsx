import { Loader } from '@mantine/core';
import { Check, CloudOff, LogIn, LogOut, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormatter, useTranslations } from 'use-intl';
import { useServerText } from '../i18n/server-text.js';
import classes from './kiosk.module.css';
import type { Door } from './use-door.js';
import { useWays } from './ways.js';

type Look = [tone: 'idle' | 'yes' | 'no' | 'saved', icon: ReactNode, title: string, why?: string];

export function VerdictBanner({ verdict, direction }: Door): ReactNode {
  const t = useTranslations('kiosk');
  const say = useServerText();
  const format = useFormatter();
  const ways = useWays().methods.map((method) => t(`way_${method}`));
  const how = t('promptHow', { ways: format.list(ways, { type: 'disjunction' }) });

  function look(): Look {
    if (!verdict) {
      const icon = direction === 'in' ? <LogIn /> : <LogOut />;
      return ['idle', icon, t(`prompt_${direction}`), how];
    }
    if (verdict === 'asking') return ['idle', <Loader size="xl" />, t('asking')];
    switch (verdict.kind) {
      case 'entered':
      case 'already-inside':
        return ['yes', <Check />, t('comeIn'), t(verdict.kind)];
      case 'left':
        return ['yes', <Check />, t('goodbye'), t('left')];
      case 'saved':
        return ['saved', <CloudOff />, t('saved'), t('savedWhy')];
      case 'refused':
        return ['no', <X />, t('no'), say(verdict.error.message, verdict.error)];
      case 'not-accepted':
        return ['no', <X />, t('no'), how];
      case 'unreadable':
      case 'not-saved':
        return ['no', <X />, t('no'), t(verdict.kind)];
    }
  }

  const [tone, icon, title, why] = look();
  return (
    <div className={classes.verdict} data-tone={tone} role="status" aria-live="assertive">
      {icon}
      <div>
        <strong>{title}</strong> <span>{why}</span>
      </div>
    </div>
  );
}
