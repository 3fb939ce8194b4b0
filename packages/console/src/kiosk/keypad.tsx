import { Button, SegmentedControl, TextInput } from '@mantine/core';
import { useDebouncedCallback } from '@mantine/hooks';
import { Delete } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';
import { useTranslations } from 'use-intl';
import classes from './kiosk.module.css';
import { identifierOf, type Identifier, type Method } from './scan.js';
import { useReader } from './use-reader.js';

/** Half a number is not left for the next person to read, or to finish. */
const ABANDONED_MS = 20_000;

export function Keypad(props: { reader: Method; onScan: (it: Identifier) => void }): ReactNode {
  const t = useTranslations();
  const field = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const [method, setMethod] = useState<Method>('MATRICULA');

  function reset(): void {
    setText('');
    setMethod('MATRICULA');
  }
  const resetLater = useDebouncedCallback(reset, ABANDONED_MS);
  function type(next: string): void {
    setText(next);
    resetLater();
  }
  function submit(typed: string, usual: Method): void {
    reset();
    if (typed.trim()) props.onScan(identifierOf(typed, usual));
  }
  useReader(field, (read) => submit(read, props.reader));

  const digit = (it: string): ReactNode => (
    <Button key={it} variant="default" onClick={() => type(text + it)}>
      {it}
    </Button>
  );
  return (
    <form
      className={classes.keypad}
      onSubmit={(event) => {
        event.preventDefault();
        submit(text, method);
      }}
    >
      <div className={classes.entry}>
        <TextInput
          ref={field}
          size="lg"
          aria-label={t(`methods.${method}`)}
          placeholder={t(`methods.${method}`)}
          autoComplete="off"
          // The device's own keyboard would cover the verdict whenever a reader types.
          inputMode="none"
          onPointerDown={({ currentTarget }) => (currentTarget.inputMode = 'text')}
          onBlur={({ currentTarget }) => (currentTarget.inputMode = 'none')}
          value={text}
          onChange={(event) => type(event.target.value)}
        />
        <SegmentedControl<Method>
          size="md"
          aria-label={t('kiosk.typing')}
          data={(['MATRICULA', 'CPF'] as const).map((value) => ({
            value,
            label: t(`methods.${value}`),
          }))}
          value={method}
          onChange={(next) => {
            setMethod(next);
            resetLater();
          }}
        />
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
