import { Button, FileButton, TextInput, type ButtonProps } from '@mantine/core';
import { deburr } from 'es-toolkit';
import { Search, Upload } from 'lucide-react';
import { useRef, useState, type ReactNode } from 'react';

const folded = (text: string): string => deburr(text.toLowerCase());

/** Every word, in any order, case and accents: "lucja moller" finds "Łucja Møller". */
export function matches(search: string, ...texts: (string | null)[]): boolean {
  const whole = folded(texts.join(' '));
  return folded(search)
    .split(/\s+/)
    .every((word) => whole.includes(word));
}

/** A-2 comes before A-10. */
export const naturally = new Intl.Collator(undefined, { numeric: true });

interface SearchFieldProps {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: SearchFieldProps): ReactNode {
  return (
    <TextInput
      type="search"
      aria-label={label}
      placeholder={label}
      leftSection={<Search size={16} />}
      maxLength={200}
      w="min(100%, 24rem)"
      value={value}
      onChange={(event) => onChange(event.target.value)}
    />
  );
}

/** A half-typed date is empty, and stays in the field without being chosen. */
export function DateField(props: {
  label: string;
  date: string;
  choose: (date: string) => void;
}): ReactNode {
  const [typed, setTyped] = useState<string>();
  return (
    <TextInput
      type="date"
      label={props.label}
      value={typed ?? props.date}
      onBlur={() => setTyped(undefined)}
      onChange={({ target: { value } }) => {
        setTyped(value);
        if (value) props.choose(value);
      }}
    />
  );
}

interface FilePickerProps extends ButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FilePicker({
  label,
  accept,
  multiple,
  onPick,
  ...button
}: FilePickerProps): ReactNode {
  const reset = useRef<() => void>(null);
  function pick(picked: File | File[] | null): void {
    const [first, ...others] = [picked ?? []].flat();
    if (first) onPick([first, ...others]);
    // The same file, once corrected, can be picked again.
    reset.current?.();
  }
  return (
    <div>
      <FileButton accept={accept} multiple={multiple} resetRef={reset} onChange={pick}>
        {(opener) => (
          <Button
            {...opener}

            size="xs"
            variant="default"
            leftSection={<Upload size={14} />}
            {...button}
          >
            {label}
          </Button>
        )}
      </FileButton>
    </div>
  );
}
