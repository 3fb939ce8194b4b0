import { Loader } from '@mantine/core';
import { Check, CloudOff, LogIn, LogOut, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import { useProblemText } from '../ui/problem-text.js';
import classes from './kiosk.module.css';
import type { Door } from './use-door.js';

type Look = [tone: 'idle' | 'yes' | 'no' | 'saved', icon: ReactNode, title: string, why?: string];

export function VerdictBanner({ verdict, direction }: Door): ReactNode {
  const t = useTranslations('kiosk');
  const textOf = useProblemText();

  function look(): Look {
    if (!verdict) {
      const icon = direction === 'in' ? <LogIn /> : <LogOut />;
      return ['idle', icon, t(`prompt_${direction}`), t('promptHow')];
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
        return ['no', <X />, t('no'), textOf(verdict.error)];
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
