import { Button, FileButton } from '@mantine/core';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface Props {
  label: string;
  multiple?: boolean;
  disabled?: boolean;
  loading?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FilePicker({ label, multiple, onPick, ...state }: Props): ReactNode {
  const reset = useRef<() => void>(null);
  function pick(picked: File | File[] | null): void {
    const [first, ...others] = [picked ?? []].flat();
    if (first) onPick([first, ...others]);
    // The same file, once corrected, can be picked again.
    reset.current?.();
  }
  return (
    <div>
      <FileButton multiple={multiple} resetRef={reset} onChange={pick}>
        {(opener) => (
          <Button
            {...opener}
            {...state}
            size="xs"
            variant="default"
            leftSection={<Upload size={14} />}
          >
            {label}
          </Button>
        )}
      </FileButton>
    </div>
  );
}
