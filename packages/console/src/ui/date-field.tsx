import { TextInput } from '@mantine/core';
import { useState, type ReactNode } from 'react';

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
