import type { Picture, Run } from './boxes.ts';
import { bestReading } from './layout.ts';
import { stripOf } from './phrases.ts';
import { portraitsAmong } from './portraits.ts';
import { unpicturedIn } from './unpictured.ts';
import { withoutAddresses } from './words.ts';

type Portrait = { picture: Picture; name: string; isDoubtful: boolean; text: string };
export type Pairing = { portraits: Portrait[]; unpictured: string[] };

/** Gives each portrait of a document the name that is printed with it, or none if that is not clear. */
export function pair(pictures: Picture[], runs: Run[]): Pairing {
  const portraits = portraitsAmong(pictures);
  const strip = stripOf(portraits, runs);
  const reading = portraits.length > 0 ? bestReading(strip) : undefined;
  const all = portraits.map((picture, index): Portrait => {
    const entry = reading?.entries[index];
    if (!entry) return { picture, name: '', isDoubtful: false, text: '' };
    const isContested = reading.entries.some(
      (other) => other !== entry && other.parts.some((part) => entry.parts.includes(part)),
    );
    const name = isContested ? '' : entry.name;
    const isParted = entry.parts.some(({ page }) => page !== picture.page);
    const lines = entry.phrases.map(({ text }) => withoutAddresses(text)).filter(Boolean);
    return {
      picture,
      name,
      isDoubtful: name !== '' && (entry.isDoubtful || isParted),
      text: lines.join(' · '),
    };
  });

  const copiesOf = ({ picture }: Portrait): Portrait[] =>
    all.filter((other) => other.picture.digest === picture.digest);
  const isPlaceholder = (portrait: Portrait): boolean =>
    copiesOf(portrait).some(({ name }) => name !== portrait.name);
  return {
    portraits: all.filter((portrait) => !isPlaceholder(portrait) && copiesOf(portrait)[0] === portrait),
    unpictured: [
      ...all.filter(isPlaceholder).flatMap(({ name }) => name || []),
      ...(reading ? unpicturedIn(reading, strip) : []),
    ],
  };
}
