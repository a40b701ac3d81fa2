import type { VNode } from 'preact';
import { useLoaded } from './use-loaded.ts';

type Drawn<Props> = (props: Props) => VNode | null;

/** A component whose code is loaded when it is first drawn, so that start-up does not pay for it. */
export function onDemand<Props extends object>(load: () => Promise<Drawn<Props>>): Drawn<Props> {
  let Loaded: Drawn<Props> | undefined;
  return (props) => {
    const Arrived = useLoaded(load, []);
    Loaded ??= Arrived;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
