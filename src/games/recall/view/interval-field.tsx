import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../../core/text.ts';
import { formatNumber } from '../../../i18n/format.ts';
import { TextField } from '../../../ui/widgets/text-field.tsx';
import { t } from '../messages/index.ts';
import { readInterval } from '../play/settings.ts';

type Props = { label: string; intervalMs: number; onChange(intervalMs: number): void };

export function IntervalField({ label, intervalMs, onChange }: Props): VNode {
  const [initialMs] = useState(intervalMs);
  const [text, setText] = useState(() => formatNumber(intervalMs / 1000));
  const invalid = readInterval(text) === undefined;
  const change = (typed: string): void => {
    setText(typed);
    // On the way to a bad value such as 15, good ones such as 1 were typed, and must not stay.
    onChange(readInterval(typed) ?? initialMs);
  };
  return (
    <div>
      <TextField label={label} value={text} inputMode="decimal" aria-invalid={invalid} onText={change} />
      {invalid && (
        <p class="note bad" role="alert">
          {t().badInterval(quoted(text))}
        </p>
      )}
    </div>
  );
}
