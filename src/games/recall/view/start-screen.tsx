import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Summary } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { isEmoji, OWN_PREFIX, PEOPLE_SET } from '../../../people/bundled-sets.ts';
import { type PictureSet, SET_SIZE } from '../../../people/sets/picture-set.ts';
import { FaceImage, type Pictures, useWarmed } from '../../../people/view/face-image.tsx';
import { FaceOnlySwitch, faceOnlySetting } from '../../../people/view/face-only-switch.tsx';
import { ImportReport } from '../../../people/view/import-report.tsx';
import { OwnPictures } from '../../../people/view/own-pictures.tsx';
import { useSetImporter, WhoIsWho } from '../../../people/view/use-importer.ts';
import { Page } from '../../../ui/page.tsx';
import { useLoaded } from '../../../ui/use-loaded.ts';
import { Choice } from '../../../ui/widgets/choice.tsx';
import { StartCard } from '../../../ui/widgets/start-card.tsx';
import { Switch } from '../../../ui/widgets/switch.tsx';
import type { Shell } from '../../game.ts';
import { t } from '../messages/index.ts';
import { describeScore, describeSet, describeVariant, helpText } from '../play/describe.ts';
import { describeLevel, describeLikeness, likenessHelp } from '../play/describe-likeness.ts';
import type { Linked } from '../play/link.ts';
import {
  intervalSetting,
  modeSetting,
  namedSetting,
  setSetting,
  WEB_MODES,
  WEB_SETS,
  type WebMode,
} from '../play/settings.ts';
import { bestByVariant, variantKey } from '../progress/bests.ts';
import { bestLevels } from '../progress/likeness.ts';
import { isLikeness } from '../rules/likeness/record.ts';
import { isRecall, type Puzzle } from '../rules/record.ts';
import { IntervalField } from './interval-field.tsx';
import { facesFor } from './round-pictures.ts';
import './start.css';

type Props = {
  shell: Shell;
  linked: Linked;
  /** The player has made a choice of their own. */
  unlink(choice: keyof Linked): void;
  onStart(mode: WebMode, puzzle: Puzzle): void;
};

const SAMPLE_SIZE = 5;

export function StartScreen({ shell, linked, unlink, onStart }: Props): VNode {
  const { settings } = shell;
  const [intervalMs, setIntervalMs] = useState<number | undefined>(
    linked.intervalMs ?? settings.get(intervalSetting),
  );
  const chooseSet = (set: string): void => {
    settings.set(setSetting, set);
    unlink('set');
  };
  const importer = useSetImporter(shell, (id) => chooseSet(OWN_PREFIX + id));
  const history = useLoaded(() => shell.history.summaries(), []) ?? [];

  const ownSets = shell.pictureSets.all.value;
  const sets = [
    ...WEB_SETS,
    ...ownSets.flatMap(({ id, pictures }) => (pictures.length > 0 ? OWN_PREFIX + id : [])),
  ];
  const savedMode = settings.get(modeSetting);
  // Likeness has no choice of faces, so a link that makes one means another mode.
  const mode = linked.mode ?? (linked.set && savedMode === 'likeness' ? 'classic' : savedMode);
  const hasSet = mode !== 'likeness';
  const set = hasSet
    ? (sets.find((known) => known === (linked.set ?? settings.get(setSetting))) ?? 'all')
    : PEOPLE_SET;
  const own = ownSets.find(({ id }) => OWN_PREFIX + id === set);
  const people = { named: settings.get(namedSetting), faceOnly: hasSet && settings.get(faceOnlySetting) };
  const faces = { set, ...(!isEmoji(set) && { people }) };
  const pictures = useMemo(() => facesFor(faces, ownSets), [set, people.faceOnly, ownSets]);
  useWarmed(pictures);

  const puzzle = intervalMs === undefined ? undefined : { ...faces, intervalMs };
  const isEnough = pictures.ids.length >= SET_SIZE.min;
  if (importer.editor.isChanged) return <WhoIsWho importer={importer} />;
  return (
    <Page
      title={t().title}
      class="narrow recall-accent"
      help={hasSet ? helpText(mode, faces.people) : likenessHelp()}
    >
      <div class="stack">
        <StartCard
          class="recall-hero"
          onStart={puzzle && isEnough && !importer.busy ? () => onStart(mode, puzzle) : undefined}
          note={puzzle ? describeChoice(mode, puzzle, history, ownSets) : t().modes[mode]}
        >
          <Sample pictures={pictures} isOnePerson={!hasSet} />
          <p>{hasSet ? (isEnough ? t().tagline : t().tooFew) : t().likeness.tagline}</p>
        </StartCard>
        <ImportReport importer={importer} chosen={own?.id} />
        <Choice
          label={common().mode}
          options={WEB_MODES}
          value={mode}
          name={(option) => t().modes[option]}
          note={t().modeNotes[mode]}
          onChange={(option) => {
            settings.set(modeSetting, option);
            unlink('mode');
            if (option === 'likeness') unlink('set');
          }}
        />
        {hasSet && (
          <Choice
            label={t().faces}
            options={sets}
            value={set}
            name={(option) => describeSet(option, ownSets)}
            onChange={chooseSet}
          />
        )}
        {hasSet && faces.people && (
          <>
            <Switch
              label={t().showNames}
              note={t().showNamesNote}
              on={people.named}
              onChange={(on) => settings.set(namedSetting, on)}
            />
            <FaceOnlySwitch own={own} from="recall" />
          </>
        )}
        <IntervalField
          linkedMs={linked.intervalMs}
          onChange={(chosen) => {
            setIntervalMs(chosen);
            unlink('intervalMs');
          }}
        />
        {hasSet && <OwnPictures from="recall" importer={importer} chosen={own} />}
      </div>
    </Page>
  );
}

/** With the player's best at it. */
function describeChoice(
  mode: WebMode,
  puzzle: Puzzle,
  history: readonly Summary[],
  ownSets: readonly PictureSet[],
): string {
  const withBest = (variant: string, best: string | undefined): string =>
    best ? `${variant} · ${t().best}: ${best}` : variant;
  if (mode === 'likeness') {
    const best = bestLevels(history.filter(isLikeness)).get(puzzle.intervalMs);
    return withBest(describeLikeness(puzzle.intervalMs), best && describeLevel(best.result));
  }
  const best = bestByVariant(history.filter(isRecall)).get(variantKey({ mode, puzzle }));
  return withBest(describeVariant({ mode, puzzle }, ownSets), best && describeScore(best.result));
}

/** A few faces from across the set, or one person in a few looks. */
function Sample({ pictures, isOnePerson }: { pictures: Pictures; isOnePerson: boolean }): VNode {
  const { set, ids } = pictures;
  const stride =
    set.startsWith(OWN_PREFIX) || set === 'lookalikes' ? 1 : Math.floor(ids.length / SAMPLE_SIZE);
  const sample = ids.filter((_, index) => index % stride === 0).slice(0, SAMPLE_SIZE);
  return (
    <div class={`face-row ${isEmoji(set) ? '' : 'of-people'}`}>
      {sample.map((id, nth) => (
        <FaceImage
          key={id}
          pictures={pictures}
          {...(isOnePerson ? { id: sample[2] ?? id, nth } : { id })}
          decorative
        />
      ))}
    </div>
  );
}
