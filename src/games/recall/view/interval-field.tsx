import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { quoted } from '../../../core/text.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { useSettings } from '../../../ui/use-settings.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { TextField } from '../../../ui/widgets/text-field.tsx';
import { t } from '../messages/index.ts';
import { intervalSetting, PACES_MS, readInterval } from '../play/settings.ts';

const PACES = Object.keys(PACES_MS) as (keyof typeof PACES_MS)[];

type Props = {
  /** To begin with, in place of the saved one. It is not saved unless the player chooses it. */
  linkedMs?: number;
  /** Undefined while what is typed is no interval. */
  onChange(intervalMs: number | undefined): void;
};

/** A named pace, or any number of seconds. */
export function IntervalField({ linkedMs, onChange }: Props): VNode {
  const settings = useSettings();
  const settledMs = useRef(settings.get(intervalSetting));
  const [text, setText] = useState(() => formatNumber((linkedMs ?? settledMs.current) / 1000));
  const intervalMs = readInterval(text);
  const change = (typed: string): void => {
    setText(typed);
    // On the way to a bad value such as 15, good ones such as 1 were typed, and must not stay.
    settings.set(intervalSetting, readInterval(typed) ?? settledMs.current);
    onChange(readInterval(typed));
  };
  return (
    <div class="pace">
      <Choice
        label={t().pace}
        options={PACES}
        value={PACES.find((pace) => PACES_MS[pace] === intervalMs)}
        name={(pace) => t().paces[pace]}
        onChange={(pace) => {
          settledMs.current = PACES_MS[pace];
          change(formatNumber(PACES_MS[pace] / 1000));
        }}
      />
      <TextField
        label={t().interval}
        value={text}
        inputMode="decimal"
        aria-invalid={intervalMs === undefined}
        onText={change}
      />
      {intervalMs === undefined && (
        <p class="note bad" role="alert">
          {t().badInterval(quoted(text))}
        </p>
      )}
    </div>
  );
}
