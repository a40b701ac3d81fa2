import type { ReadonlySignal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import * as v from 'valibot';
import { type Settings, setting } from '../storage/settings.ts';
import { useListener } from './use-listener.ts';
import { useSettings } from './use-settings.ts';

export const soundSetting = setting('sound', v.boolean(), false);

/** Notes as semitones from the A above middle C, and a vibration's pattern in milliseconds. */
const CUES = {
  pick: { notes: [3], buzz: [6] },
  step: { notes: [7, 10], buzz: [12] },
  refusal: { notes: [-11, -12], buzz: [25, 40, 25] },
  win: { notes: [3, 7, 10, 15], buzz: [15, 50, 15, 50, 40] },
  miss: { notes: [-2, -5], buzz: [30] },
  tick: { notes: [-2], buzz: [] },
  timeUp: { notes: [3, -2, -9], buzz: [120] },
};
export type Cue = keyof typeof CUES;

const NOTE_GAP_S = 0.08;
const RING_S = 0.35;
const LOUDNESS = 0.12;

let started: AudioContext | undefined;
const audioContext = (): AudioContext => (started ??= new AudioContext());

export function sound(settings: Settings, cue: Cue): void {
  if (settings.get(soundSetting)) ring(cue);
}

/** Safari starts audio only within a tap or a key press, so a cue that a clock gives needs it started before. */
export function useAudioAwake(wanted: boolean): void {
  useListener(['click', 'keydown'], () => wanted && audioContext().resume());
}

/** Whatever the switch says. */
export function ring(cue: Cue): void {
  const { notes, buzz } = CUES[cue];
  const audio = audioContext();
  // A browser keeps it asleep until the page has been touched, and notes queued till then would all ring at once.
  if (audio.state !== 'running' && navigator.userActivation?.hasBeenActive === false) return;
  void audio.resume();
  navigator.vibrate?.(buzz);
  for (const [index, note] of notes.entries()) {
    const at = audio.currentTime + index * NOTE_GAP_S;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0, at);
    volume.gain.linearRampToValueAtTime(LOUDNESS, at + 0.005);
    volume.gain.exponentialRampToValueAtTime(0.001, at + RING_S);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + RING_S);
  }
}

/** Sounds whatever cue a change in the signal calls for. */
export function useCues<Value>(
  source: ReadonlySignal<Value>,
  cueFor: (now: Value, before: Value) => Cue | undefined,
): void {
  const settings = useSettings();
  useAudioAwake(settings.get(soundSetting));
  useLayoutEffect(() => {
    let before = source.peek();
    return source.subscribe((now) => {
      const cue = now === before ? undefined : cueFor(now, before);
      before = now;
      if (cue) sound(settings, cue);
    });
  }, [source]);
}
