import type { VNode } from 'preact';
import { useLoaded } from './use-loaded.ts';

type Drawn<Props> = (props: Props) => VNode | null;

/**
 * A component whose code is loaded when it is first drawn, so that start-up does not pay for it.
 * After `preload` it is drawn with no wait.
 */
export function onDemand<Props extends object>(
  load: () => Promise<Drawn<Props>>,
): Drawn<Props> & { preload(): void } {
  let Loaded: Drawn<Props> | undefined;
  const fetch = async (): Promise<Drawn<Props>> => {
    Loaded = await load();
    return Loaded;
  };
  const Component: Drawn<Props> = (props) => {
    useLoaded(async () => (Loaded ? undefined : fetch()), []);
    return Loaded ? <Loaded {...props} /> : null;
  };
  // A failure is told when the component is drawn, and asks again.
  return Object.assign(Component, { preload: () => void fetch().catch(() => undefined) });
}
