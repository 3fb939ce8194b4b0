import { useSearchParams } from 'react-router';

/** A choice kept in the address, so that it survives a reload and can be bookmarked. */
export function useAddressState(name: string): [string, (value: string) => void] {
  const [params, setParams] = useSearchParams();
  return [
    params.get(name) ?? '',
    (value) => setParams(value ? { [name]: value } : {}, { replace: true }),
  ];
}
