import { signal } from '@preact/signals-core';
import { isFinished } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import {
  box,
  COLUMNS,
  centre,
  clickable,
  flow,
  gap,
  keyHint,
  type Line,
  ROWS,
  rows,
  type Style,
  span,
  spread,
  toWidth,
} from '../../../ui/terminal/frame.ts';
import type { TerminalScreen } from '../../../ui/terminal/front.ts';
import { drawHelp } from '../../../ui/terminal/help.ts';
import { t } from '../messages/index.ts';
import { describeOutcome, describePrompt, describeRound, helpText } from '../play/describe.ts';
import type { RecallPlay } from '../play/play.ts';
import { MARK_SIGNS, MARK_TONES, markAnswer } from '../rules/marks.ts';
import type { Outcome } from '../rules/record.ts';
import { fatalMiss, type State } from '../rules/rules.ts';
import { emojiOf } from './emoji.ts';

export type Titles = { rounds: string; palette: string };

const INNER = COLUMNS - 4;
const PALETTE_COLUMNS = 12;
const PALETTE_ROWS = 4;
const LOWER_ROWS = PALETTE_ROWS + 2;
/** Two frames and the line of keys take the rest. */
const UPPER_ROWS = ROWS - LOWER_ROWS - 5;
const LABEL = 16;
const CELL = 3;

export class RecallTerminal implements TerminalScreen {
  private readonly helping = signal(false);

  constructor(
    private readonly play: RecallPlay,
    private readonly titles: Titles,
    /** For a run that waits until the player is ready. */
    private readonly begin?: () => unknown,
  ) {}

  draw(): Line[] {
    const playing = this.play.table.current.value;
    if (!playing) return this.drawIntroduction();
    if (this.helping.value) return drawHelp(helpText(playing.round.mode));
    const { round, state } = playing;
    const upper = isFinished(round) ? drawGameOver(state, round.result) : this.drawRounds(state);
    return [
      ...box(this.titles.rounds, rows(upper, UPPER_ROWS), COLUMNS),
      ...box(this.titles.palette, this.drawPalette(state), COLUMNS),
      this.drawKeys(state),
    ];
  }

  press(key: string): void {
    if (!this.play.phase) this.pressAtIntroduction(key);
    else if (!this.helping.value && !this.play.asksForHelp(key)) this.play.press(key, PALETTE_COLUMNS);
    else {
      this.helping.value = !this.helping.value;
      this.setWatched(true);
    }
  }

  setWatched(watched: boolean): void {
    this.play.setWatched(watched && !this.helping.peek());
  }

  private drawIntroduction(): Line[] {
    const text = [[], [], centre([span(t().title, 'bold')], INNER), [], centre([span(t().tagline)], INNER)];
    return [
      ...box(this.titles.rounds, rows(text, ROWS - 3), COLUMNS),
      [
        ...keyHint('Enter', common().start, this.begin),
        ...keyHint('Esc', common().quit, () => this.play.quit()),
      ],
    ];
  }

  private pressAtIntroduction(key: string): void {
    if (key === 'Enter') this.begin?.();
    else if (key === 'Escape' || key.toLowerCase() === 'q') this.play.quit();
  }

  private drawRounds(state: State): Line[] {
    const { play } = this;
    const { phase, trials, length } = state;
    const earlier = trials.flatMap(({ expected, correct }, index) => {
      const cells = expected.map(() => [span('*', 'dim')]);
      return labelled(
        `${describeRound(state, index + 1)}:`,
        correct ? cells : [...cells, [span(MARK_SIGNS.mistaken, 'bad')]],
        'dim',
      );
    });
    const slots = play
      .slots()
      .map((slot) =>
        typeof slot === 'string'
          ? [span(slot, slot === '*' ? 'warm' : 'dim')]
          : clickable([span(emojiOf(slot.face))], () => play.skip()),
      );
    const answer = Array.from({ length: phase.name === 'answering' ? length : 0 }, (_, index) => {
      const face = phase.name === 'answering' ? phase.answer[index] : undefined;
      return face ? clickable([span(emojiOf(face))], () => play.remove(index)) : [span('__', 'dim')];
    });
    const refusal = play.refusal.value;
    return [
      ...earlier,
      ...(phase.name === 'waiting'
        ? [[]]
        : labelled(`${describeRound(state, trials.length + 1)}:`, slots, 'bold')),
      [],
      ...labelled('>', answer, 'bold'),
      [],
      [span(describePrompt(state, refusal), refusal ? 'bad' : 'dim')],
    ].slice(-UPPER_ROWS);
  }

  private drawPalette({ phase }: State): Line[] {
    const { play } = this;
    const { visible, selected, filter } = play.palette;
    const answering = phase.name === 'answering';
    const cells = visible.map(({ id }) => {
      const [open, close] = answering && id === selected?.id ? '[]' : '  ';
      const cell = [
        gap(1),
        span(`${open}`, 'bold', 'warm'),
        span(emojiOf(id)),
        span(`${close}`, 'bold', 'warm'),
        gap(1),
      ];
      return clickable(cell, () => play.pick(id));
    });
    const grid = flow(cells, PALETTE_COLUMNS * 6).map((line) => [gap(2), ...line]);
    const name = selected ? span(selected.name, 'bold') : span(t().noMatch, 'bad');
    const typed = filter.value ? [span(`${t().filter}: `, 'dim'), span(`${filter.value}_  `, 'warm')] : [];
    const full = answering && phase.answer.length === phase.sequence.length;
    const submit = clickable(
      [full ? span(`[ ${t().submit} ]`, 'warm', 'inverse') : span(`[ ${t().submit} ]`, 'dim')],
      () => play.submit(),
    );
    return [...rows(grid, LOWER_ROWS - 1), spread(answering ? [...typed, name] : [], submit, INNER)];
  }

  private drawKeys({ phase }: State): Line {
    const { play } = this;
    const quit = (key: string): Line => keyHint(key, common().quit, () => play.quit());
    if (phase.name === 'over' && this.begin) return quit('Enter');
    if (phase.name === 'over')
      return [...keyHint('R', t().playAgain, () => play.playAgain()), ...quit(t().anyKey)];
    const keys =
      phase.name === 'answering'
        ? [
            keyHint(common().space, t().keyHelp.pick),
            keyHint('A–Z', t().filter),
            keyHint('Enter', t().submit),
          ]
        : [keyHint('→', t().skip)];
    return [...keys, keyHint('?', common().help), quit('Esc')].flat();
  }
}

function drawGameOver(state: State, outcome: Outcome): Line[] {
  const miss = fatalMiss(state);
  const heading = [
    centre([span(t().gameOver, 'bold')], INNER),
    centre([span(describeOutcome(outcome))], INNER),
  ];
  if (outcome.span) heading.push(centre([span(t().spanNote, 'dim')], INNER));
  if (!miss) return [[], ...heading];
  const { marks } = markAnswer(miss);
  const layers = [
    miss.expected.map((id) => span(emojiOf(id))),
    marks.map((mark) => span(MARK_SIGNS[mark], MARK_TONES[mark])),
    miss.answer.map((id) => span(emojiOf(id))),
  ].map((spans) =>
    flow(
      spans.map((part) => toWidth([part], CELL)),
      INNER,
    ),
  );
  const bands = (layers[0] ?? []).flatMap((_, band) =>
    layers.map((lines) => centre(lines[band] ?? [], INNER)),
  );
  const legend = [...new Set(marks)].map((mark) =>
    span(` ${MARK_SIGNS[mark]} ${t().marks[mark]} `, MARK_TONES[mark]),
  );
  return [[], ...heading, [], centre([span(t().comparison, 'dim')], INNER), ...bands, centre(legend, INNER)];
}

function labelled(label: string, cells: Line[], style: Style): Line[] {
  const lines = flow(
    cells.map((cell) => toWidth(cell, CELL)),
    INNER - LABEL,
  );
  return rows(lines, Math.max(1, lines.length)).map((line, row) => [
    ...toWidth(row === 0 ? [span(label, style)] : [], LABEL),
    ...line,
  ]);
}
