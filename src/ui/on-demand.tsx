import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { useLoaded } from './use-loaded.ts';

type Drawn<Props> = (props: Props) => VNode | null;

/**
 * A component whose code is loaded when it is first drawn, so that start-up does not pay for it.
 * After `preload` it is drawn with no wait.
 */
export function onDemand<Props extends object>(
  load: () => Promise<Drawn<Props>>,
): Drawn<Props> & { preload(): void } {
  let loaded: Drawn<Props> | undefined;
  const loadOnce = async (): Promise<Drawn<Props>> => (loaded ??= await load());
  const Arriving: Drawn<Props> = (props) => {
    const Arrived = useLoaded(loadOnce, []);
    return Arrived ? <Arrived {...props} /> : null;
  };
  const Component: Drawn<Props> = (props) => {
    const [Chosen] = useState(() => loaded ?? Arriving);
    return <Chosen {...props} />;
  };
  // A failure is told when the component is drawn, which asks again.
  return Object.assign(Component, { preload: () => void loadOnce().catch(() => undefined) });
}
