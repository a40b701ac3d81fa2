import { Check, X } from 'lucide-preact';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { quoted } from '../../../core/text.ts';
import { readWhole } from '../../../solver/dealing/read-deal.ts';
import { LIMITS } from '../../../solver/limits.ts';
import { Button } from '../../../ui/widgets/button.tsx';
import { IconButton } from '../../../ui/widgets/icon-button.tsx';
import { Problem } from '../../../ui/widgets/problem.tsx';
import { t as numbers } from '../../numbers/messages/index.ts';
import { t } from '../messages/index.ts';
import type { MatchPlay } from '../play/play.ts';
import { markOf } from '../rules/bout.ts';
import type { Match } from '../rules/record.ts';
import type { Phase } from '../rules/rules.ts';
import { DealOnShow } from './thinking.tsx';

type Props = { play: MatchPlay; puzzle: Match['puzzle']; phase: Phase & { name: 'declaring' } };

/**
 * A tap on a name declares the target, and any other number is saved as it is typed.
 * Enter goes to the next player, and from the last to the button.
 */
export function Declarations({ play, puzzle: { players }, phase: { bout, timedOut } }: Props): VNode {
  const [typed, setTyped] = useState<Record<number, string | undefined>>({});
  const [problem, setProblem] = useState<string>();
  const isBad = (player: number): boolean => !!typed[player]?.trim() && bout.declared[player] === null;
  const type = (player: number, text: string): void => {
    setTyped((all) => ({ ...all, [player]: text }));
    setProblem(undefined);
    const value = readWhole(text, LIMITS.target) ?? null;
    if (value !== bout.declared[player]) play.play({ type: 'declare', player, value });
  };
  const tap = (player: number): void => {
    setTyped((all) => ({ ...all, [player]: undefined }));
    setProblem(undefined);
    play.toggleTarget(player);
  };
  const close = (event: Event & { currentTarget: HTMLFormElement }): void => {
    event.preventDefault();
    const bad = players.findIndex((_, player) => isBad(player));
    if (bad < 0) return void play.play({ type: 'close' });
    setProblem(t().badNumber(players[bad] ?? '', quoted(typed[bad] ?? '')));
    event.currentTarget.querySelectorAll('input')[bad]?.focus();
  };
  const goOn = (
    event: KeyboardEvent & { currentTarget: HTMLInputElement | HTMLButtonElement },
    player: number,
  ): void => {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.querySelectorAll<HTMLElement>('input, [type=submit]')[player + 1]?.focus();
  };
  return (
    <form onSubmit={close}>
      <DealOnShow deal={bout.deal} />
      <h2 class={timedOut ? 'time-up' : ''}>
        {timedOut ? <span role="alert">{numbers().timeUp}</span> : t().declare}
      </h2>
      <p class="note">{t()[bout.declared.length > 1 ? 'declareNote' : 'declareAlone'](bout.deal.target)}</p>
      <div class={`row centred declarations ${players.length > 8 ? 'many' : ''}`}>
        {players.map((name, player) => {
          const mark = markOf(bout, player);
          return (
            <div key={player}>
              {/* Tab passes it by, so that numbers are typed at a key a player. */}
              <button
                type="button"
                class="button"
                tabIndex={-1}
                aria-pressed={bout.declared[player] === bout.deal.target}
                onClick={() => tap(player)}
                onKeyDown={(event) => goOn(event, player)}
              >
                <bdi>{name}</bdi>
              </button>
              <input
                type="text"
                inputMode="numeric"
                enterKeyHint="next"
                autoComplete="off"
                aria-label={name}
                data-first={player === 0 || undefined}
                aria-invalid={isBad(player)}
                value={typed[player] ?? bout.declared[player] ?? ''}
                onFocus={(event) => event.currentTarget.select()}
                onInput={(event) => type(player, event.currentTarget.value)}
                onKeyDown={(event) => goOn(event, player)}
              />
              {mark && (
                <IconButton
                  label={t().unmark(name)}
                  Icon={mark.right ? Check : X}
                  onClick={() => play.play({ type: 'unmark', player })}
                />
              )}
            </div>
          );
        })}
      </div>
      <div class="action-bar">
        <Problem text={problem} />
        <Button look="primary" label={t().check} type="submit" />
      </div>
    </form>
  );
}
