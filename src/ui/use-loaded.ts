import { useLayoutEffect, useState } from 'preact/hooks';

/** The value of slow work once it is there. It keeps the last value while the next is on its way. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: readonly unknown[]): Value | undefined {
  const [loaded, setLoaded] = useState<{ value?: Value; error?: unknown }>({});
  useLayoutEffect(() => {
    let wanted = true;
    load().then(
      (value) => wanted && setLoaded({ value }),
      (error: unknown) => wanted && setLoaded({ error }),
    );
    return () => {
      wanted = false;
    };
  }, inputs);
  if (loaded.error) throw loaded.error;
  return loaded.value;
}
