import { TextInput } from '@mantine/core';
import { deburr } from 'es-toolkit';
import { Search } from 'lucide-react';
import type { ReactNode } from 'react';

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

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
}

export function SearchField({ label, value, onChange }: Props): ReactNode {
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
