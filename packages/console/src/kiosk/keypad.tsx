import { Button, SegmentedControl, TextInput } from '@mantine/core';
import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { Delete } from 'lucide-react';
import { useImperativeHandle, useRef, useState, type ReactNode, type Ref } from 'react';
import { useTranslations } from 'use-intl';
import { submitWith } from '../forms/form.js';
import classes from './kiosk.module.css';
import { identifierOf, type Method } from './scan.js';
import type { Scanner } from './use-scanner.js';

/** A half-typed number is cleared after this, so that the next person cannot read or finish it. */
const ABANDONED_MS = 20_000;

export interface KeypadHandle {
  reset: () => void;
}

interface Props {
  /** What may be typed. The first is the usual one. */
  methods: Method[];
  scanner: Scanner;
  ref: Ref<KeypadHandle>;
}

export function Keypad({ methods, scanner, ref }: Props): ReactNode {
  const t = useTranslations();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [chosen, setChosen] = useState<Method>();
  const method = chosen ?? methods[0] ?? 'MATRICULA';

  function reset(): void {
    setText('');
    setChosen(undefined);
  }
  useImperativeHandle(ref, () => ({ reset }));
  const resetLater = useDebouncedCallback(reset, ABANDONED_MS);
  function type(next: string): void {
    setText(next);
    resetLater();
    scanner.holdChoice();
  }
  function choose(next: Method): void {
    setChosen(next);
    resetLater();
  }
  function submit(): void {
    reset();
    if (text.trim()) scanner.scan(identifierOf(text, method), () => choose(method));
  }
  useWindowEvent('keydown', ({ key, ctrlKey, metaKey }) => {
    // The space bar presses buttons.
    const isTyping = key.length === 1 && key !== ' ' && !ctrlKey && !metaKey;
    if (isTyping && !document.querySelector('[role=dialog]'))
      field.current?.focus({ preventScroll: true });
  });

  const digit = (it: string): ReactNode => (
    <Button key={it} variant="default" onClick={() => type(text + it)}>
      {it}
    </Button>
  );
  return (
    <form className={classes.keypad} onSubmit={submitWith(submit)}>
      <div className={classes.entry}>
        <TextInput
          ref={field}
          size="lg"
          aria-label={t(`methods.${method}`)}
          placeholder={t(`methods.${method}`)}
          autoComplete="off"
          // The device's own keyboard would cover the result whenever a reader types.
          inputMode="none"
          onPointerDown={({ currentTarget }) => (currentTarget.inputMode = 'text')}
          onBlur={({ currentTarget }) => (currentTarget.inputMode = 'none')}
          value={text}
          onChange={(event) => type(event.target.value)}
        />
        {methods.length > 1 && (
          <SegmentedControl<Method>
            size="md"
            aria-label={t('kiosk.typing')}
            data={methods.map((value) => ({ value, label: t(`methods.${value}`) }))}
            value={method}
            onChange={choose}
          />
        )}
      </div>
      {[...'123456789'].map(digit)}
      <Button
        variant="default"
        aria-label={t('kiosk.erase')}
        onClick={() => type(text.slice(0, -1))}
      >
        <Delete size="1.2em" />
      </Button>
      {digit('0')}
      <Button type="submit">OK</Button>
    </form>
  );
}
