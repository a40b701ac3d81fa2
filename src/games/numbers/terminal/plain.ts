import { isFinished } from '../../../core/round.ts';
import { sameName } from '../../../core/text.ts';
import { common } from '../../../i18n/messages/index.ts';
import { formatStep, OPERATORS } from '../../../solver/arithmetic.ts';
import { tokenize } from '../../../solver/expression/tokens.ts';
import { isCommand, type PlainGame, type Printer, type Quit } from '../../../ui/terminal/front.ts';
import { t } from '../messages/index.ts';
import { describeAim, describeNotice, describeScoring } from '../play/describe.ts';
import { CONTROL_KEYS, type Control, DECLARE_KEY } from '../play/keys.ts';
import type { NumbersPlay } from '../play/play.ts';
import type { Remarks } from '../play/remarks.ts';
import { modeOf } from '../rules/modes.ts';
import type { NumbersRound } from '../rules/record.ts';
import { clockAt } from '../rules/rules.ts';
import { answerText, boardText, resultText, reviewText } from './plain-text.ts';
import {
  CONFIRM_KEY,
  type Coach,
  describeTags,
  describeTitle,
  nameOf,
  REVIEW_KEY,
  WEAKEST_KEY,
} from './words.ts';

/** Enter alone only repeats the board here, so accepting has a letter. */
const KEYS: Record<Control, string> = { ...CONTROL_KEYS, accept: 'A' };

type Command = { key: string; name: string; run(): unknown };

/** What the player has been told of a round. */
type Told = { id?: string; steps: number; ending?: boolean; solution?: boolean; hurry?: boolean };

/** Bir İşlem line by line: a line is an expression or a command, and the reply is whatever it changed. */
export class NumbersPlain implements PlainGame {
  private told: Told = { steps: 0 };
  private remarks: Remarks | undefined;
  private replying = true;

  constructor(
    private readonly play: NumbersPlay,
    private readonly coach: Coach,
    private readonly printer: Printer,
    private readonly quit: Quit,
  ) {}

  async start(): Promise<void> {
    await this.play.settled();
    const round = this.play.table.current.value?.round;
    if (round) this.printer.say(describeAim(modeOf(round).recipe), t().plain.how, this.menu(round));
    await this.reply();
    this.play.table.shownMs.subscribe((elapsedMs) => void this.watchClock(elapsedMs));
  }

  async enter(line: string): Promise<void> {
    const { play } = this;
    const round = play.table.current.value?.round;
    this.replying = true;
    const command = round && this.commands(round).find(({ key, name }) => isCommand(line, key, name));
    const declared = this.declaredIn(line);
    if (play.question.value) play.answer(isCommand(line, CONFIRM_KEY, t().giveUp.confirm));
    else if (command) await command.run();
    else if (declared !== undefined) this.declare(declared);
    else if (!round?.result && sameName(line, KEYS.hint)) play.use('hint');
    else if (round?.result || /^\p{L}\D*$/u.test(line)) this.printer.say(round ? this.menu(round) : '');
    else if (line !== '') this.calculate(line);
    await this.reply();
  }

  setWatched(watched: boolean): void {
    this.play.table.setWatched(watched);
  }

  private commands(round: NumbersRound): Command[] {
    const { play, printer } = this;
    const controls = (Object.keys(KEYS) as Control[]).filter(
      (control) => control !== 'position' && play.can(control),
    );
    const weakest = this.remarks?.weakest;
    const practise = (): void => play.open({ mode: 'countdown', large: weakest?.large, fresh: true });
    const review = async (): Promise<void> => printer.say(...reviewText(await this.coach.review(round)));
    const help = (): void =>
      printer.say(describeAim(modeOf(round).recipe), describeScoring(round), t().plain.how, this.menu(round));
    return [
      ...(play.can('declare')
        ? [{ key: DECLARE_KEY, name: t().declare.action, run: () => this.declare('') }]
        : []),
      ...controls.map((control) => ({
        key: KEYS[control],
        name: nameOf(control, round),
        run: () => play.use(control),
      })),
      ...(round.result ? [{ key: REVIEW_KEY, name: t().review, run: review }] : []),
      ...(weakest ? [{ key: WEAKEST_KEY, name: weakest.text, run: practise }] : []),
      { key: '?', name: common().help, run: help },
      { key: 'Q', name: common().quit, run: () => this.quit() },
    ];
  }

  private menu(round: NumbersRound): string {
    return this.commands(round)
      .map(({ key, name }) => `${key} ${name}`)
      .join(' · ');
  }

  /** The number of a line such as `d 605`. After the bell, it needs no command before it. */
  private declaredIn(line: string): string | undefined {
    const [, word = '', number] = /^(\p{L}*)\s*(\p{N}+)$/u.exec(line) ?? [];
    const isMeant = word
      ? isCommand(word, DECLARE_KEY, t().declare.action)
      : this.play.time.awaitsDeclaration.value;
    return isMeant && this.play.can('declare') ? number : undefined;
  }

  private declare(text: string): void {
    const declared = this.play.declare(text);
    if (declared.ok) this.told.hurry = false;
    else this.printer.say(declared.reason);
  }

  /** A line that starts with a sign goes on from the last result. */
  private calculate(line: string): void {
    const last = this.play.table.current.value?.state.steps.at(-1);
    const goesOn = last && OPERATORS.some((op) => op === tokenize(line)[0]?.kind);
    const played = this.play.playExpression(goesOn ? `${last.result} ${line}` : line);
    if (!played.ok) this.printer.say(played.reason);
  }

  private async reply(): Promise<void> {
    await this.play.settled();
    this.printer.say(...(await this.news()));
    this.replying = false;
  }

  private async news(): Promise<string[]> {
    const { play } = this;
    const { table, board, question, solution } = play;
    const { round, state } = table.current.value ?? {};
    if (!round || !state) return [];
    if (!isFinished(round)) this.remarks = undefined;
    else if (round.id !== this.told.id || !this.told.ending) this.remarks = await this.coach.remarks(round);
    const isNew = round.id !== this.told.id;
    const told = isNew ? { steps: 0 } : this.told;
    const lines = isNew ? ['', [describeTitle(round), ...describeTags(round)].join(' · ')] : [];
    if (isNew && play.can('declare')) lines.push(t().declare.how(DECLARE_KEY));
    lines.push(...state.steps.slice(told.steps).map(formatStep));
    const notice = board.notice.value;
    board.reset();
    if (notice && notice.kind !== 'step') lines.push(describeNotice(notice));
    if (question.value)
      lines.push(t().giveUp.title, t().giveUp[question.value], t().plain.confirm(CONFIRM_KEY));
    else if (!isFinished(round)) lines.push(boardText(state, table.elapsedMs));
    else if (!told.ending) lines.push(...resultText(round, state), ...(this.remarks?.lines ?? []));
    if (isFinished(round) && solution.value && !told.solution)
      lines.push(...answerText(round, state, solution.value));
    if (round.result && !told.ending) lines.push(this.menu(round));
    this.told = {
      ...told,
      id: round.id,
      steps: state.steps.length,
      ending: !!round.result,
      solution: !!solution.value,
    };
    return lines;
  }

  /** With no clock in view, the last seconds and the end are announced. */
  private async watchClock(elapsedMs: number): Promise<void> {
    await this.play.settled();
    const { round, state } = this.play.table.current.value ?? {};
    if (this.replying || !round || !state || this.told.ending) return;
    const clock = clockAt(state, elapsedMs);
    if (round.result || this.play.board.notice.value?.kind === 'bell') {
      this.replying = true;
      this.printer.interrupt(...(await this.news()));
      this.replying = false;
    } else if (clock?.hurry && !this.told.hurry && !this.play.time.awaitsDeclaration.value) {
      this.told.hurry = true;
      this.printer.interrupt(t().plain.secondsLeft(clock.seconds));
    }
  }
}
