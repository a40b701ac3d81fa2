import { effect } from '@preact/signals-core';
import { isFinished } from '../../../core/round.ts';
import { common } from '../../../i18n/messages/index.ts';
import { bundledName } from '../../../people/faces.ts';
import { isCommand, type PlainGame, type Printer, type Quit } from '../../../ui/terminal/front.ts';
import { t } from '../messages/index.ts';
import { describeOutcome, describePrompt, describeRound, helpText } from '../play/describe.ts';
import type { RecallPlay } from '../play/play.ts';
import { markAnswer } from '../rules/marks.ts';
import type { Outcome } from '../rules/record.ts';
import { fatalMiss, type State } from '../rules/rules.ts';
import { listed, readFaces, spoken } from './typed-faces.ts';

/** Emoji Recall line by line. Each showing waits for Enter, so that it never talks over a screen reader. */
export class RecallPlain implements PlainGame {
  private watched = false;
  private waitsForEnter = true;

  constructor(
    private readonly play: RecallPlay,
    private readonly title: string,
    private readonly printer: Printer,
    private readonly quit: Quit,
    /** For a run that is not on the table yet. */
    private readonly begin?: () => Promise<void>,
  ) {}

  async start(): Promise<void> {
    this.printer.say('', this.title);
    if (this.play.phase) this.help();
    else this.printer.say(t().tagline);
    this.hold(this.play.phase?.name !== 'answering');
    this.prompt();
  }

  async enter(line: string): Promise<void> {
    const { play } = this;
    if (play.phase?.name === 'over') {
      if (!isCommand(line, 'R', t().playAgain) || this.begin) return this.quit();
      play.playAgain();
    } else if (isCommand(line, 'Q', common().quit)) {
      play.end();
      return this.quit();
    } else if (!play.phase) {
      await this.begin?.();
      this.help();
    } else if (isCommand(line, '?', common().help)) this.help();
    else if (play.phase.name !== 'answering') await this.show();
    else if (isCommand(line, 'U', t().keyHelp.remove)) play.remove(play.phase.answer.length - 1);
    else this.answer(line, play.phase.sequence.length - play.phase.answer.length);
    this.prompt();
  }

  setWatched(watched: boolean): void {
    this.watched = watched;
    this.play.setWatched(watched && !this.waitsForEnter);
  }

  private hold(waits: boolean): void {
    this.waitsForEnter = waits;
    this.setWatched(this.watched);
  }

  private help(): void {
    const faces = this.play.palette.all();
    const [showing = '', order = ''] = helpText(this.play.table.current.value?.round.mode).rules;
    this.printer.say(
      common().labelled(t().faces),
      ...faces.map((face) => `  ${listed(face, faces)}`),
      showing,
      order,
    );
    this.printer.say(t().plain.how, `U ${t().keyHelp.remove} · ? ${common().help} · Q ${common().quit}`);
  }

  /** Resolves once the last face has gone. */
  private async show(): Promise<void> {
    const { play, printer } = this;
    this.hold(false);
    let stop = (): void => undefined;
    await new Promise<void>((resolve) => {
      stop = effect(() => {
        const [index = -1, phase] = [play.showing.value, play.phase];
        const id = phase?.name === 'showing' ? phase.sequence[index] : undefined;
        // Its place is shown too, so that a repeat is plainly a new face.
        printer.flash(id ? `${index + 1}. ${nameOf(id)}` : '');
        if (phase?.name === 'answering' || phase?.name === 'over') resolve();
      });
    });
    stop();
  }

  private answer(line: string, missing: number): void {
    const { play } = this;
    const faces = readFaces(line, play.palette.all());
    if (!faces.ok) this.printer.say(faces.reason);
    else if (faces.value.length > missing) this.printer.say(t().plain.tooMany(faces.value.length, missing));
    else {
      for (const { id } of faces.value) play.pick(id);
      if (faces.value.length < missing) return;
      play.submit();
      this.hold(true);
      const state = play.table.current.value?.state;
      if (state?.phase.name === 'waiting') this.printer.say(describePrompt(state, undefined));
    }
  }

  private prompt(): void {
    const { round, state } = this.play.table.current.value ?? {};
    const again = this.begin ? '' : `R ${t().playAgain} · `;
    if (!round || !state) this.printer.say(t().plain.ready);
    else if (!isFinished(round)) this.printer.say(...promptText(state));
    else this.printer.say(...gameOverText(state, round.result), `${again}Enter ${common().quit}`);
  }
}

function promptText(state: State): string[] {
  const { phase, trials, length } = state;
  if (phase.name !== 'answering') return [`${describeRound(state, trials.length + 1)} · ${t().plain.ready}`];
  const soFar =
    phase.answer.length > 0 ? [common().labelled(t().answer, phase.answer.map(nameOf).join(', '))] : [];
  return [...soFar, describePrompt(state, undefined), t().picked(phase.answer.length, length)];
}

function gameOverText(state: State, outcome: Outcome): string[] {
  const miss = fatalMiss(state);
  const lines = (miss ? markAnswer(miss).marks : []).map((mark, index) => {
    const [shown, given] = [miss?.expected[index] ?? '', miss?.answer[index] ?? ''];
    return `  ${index + 1}. ${nameOf(shown)} · ${mark === 'right' ? t().marks.right : t().plain.youGave(nameOf(given))}`;
  });
  return [t().gameOver, ...lines, describeOutcome(outcome), ...(outcome.span ? [t().spanNote] : [])];
}

function nameOf(id: string): string {
  return spoken({ id, name: bundledName(id) });
}
