import { Button, FileButton, type ButtonProps } from '@mantine/core';
import { Upload } from 'lucide-react';
import { useRef, type ReactNode } from 'react';

interface Props extends ButtonProps {
  label: string;
  accept?: string;
  multiple?: boolean;
  onPick: (files: [File, ...File[]]) => void;
}

export function FilePicker({ label, accept, multiple, onPick, ...button }: Props): ReactNode {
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
