// One board in the browser: it holds the game, and plays each intent at once. `mountBoard` makes one.
import { type Card, cardName } from '../../../engine/cards.ts';
import { type Game, goTo, positionOf } from '../../../engine/game.ts';
import type { Pile } from '../../../engine/piles.ts';
import { liftableCards, type Position } from '../../../engine/position.ts';
import type { Result } from '../../../engine/result.ts';
import type { Intent } from '../../../formats/actions.ts';
import { explain, type MoveRefusal } from '../../../ui/explain.ts';
import { applyGesture, type Autoplay, type Gesture, type Step } from '../intents.ts';
import { narrate } from '../narrate.ts';
import { statusView } from '../status-view.ts';
import type { Mark } from '../table-view.ts';
import { animateChange } from './animate.ts';
import { drawHeld, drawStatus, drawTable } from './draw.ts';
import { hasSetting, setText, wordsWith } from './elements.ts';
import { keepingFocus } from './focus.ts';

export interface BoardOptions {
  /** In place of the player's setting. */
  readonly autoplay?: (game: Game) => Autoplay;
  /** Says whether the page has dealt with an intent itself. */
  readonly intercept?: (intent: Intent) => boolean;
  /** Draws the page's own parts, before the cards are measured for their flight. */
  readonly onDraw?: (game: Game) => void;
  /** Hears of each of the player's steps once it is on the screen. */
  readonly onMove?: (step: Step) => void;
  readonly onRefusal?: (refusal: MoveRefusal) => void;
}

const autoplaySetting = (): Autoplay =>
  hasSetting('autoplay-off') ? 'off' : hasSetting('autoplay-full') ? 'full' : 'safe';

/** Most answers come sooner, and a note that flashed by would only distract. */
const PATIENCE_MS = 250;

export class Board {
  readonly t = wordsWith();
  readonly root: HTMLElement;
  readonly idPrefix: string;
  readonly table: HTMLElement;
  readonly isPlayable: boolean;
  readonly #options: BoardOptions;
  #awaited: Promise<unknown> | undefined;
  game: Game;
  /** The card that was picked up, or a whole pile that was named by its key. */
  held: Card | Pile | undefined;

  constructor(root: HTMLElement, game: Game, options: BoardOptions) {
    this.root = root;
    this.idPrefix = root.id.replace(/board$/, '');
    this.table = this.part('table');
    this.isPlayable = this.table.matches('.playable');
    this.game = game;
    this.#options = options;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  /** The element that `Stage` drew under this name. Null for one that this page has left out. */
  part(name: string): HTMLElement {
    return this.root.querySelector(`#${this.idPrefix}${name}`) as HTMLElement;
  }

  card(card: Card): HTMLElement {
    return this.part(`card-${cardName(card)}`);
  }

  canLift(card: Card): boolean {
    return liftableCards(this.game.rules, this.position).includes(card);
  }

  /** Written afresh, so that the same words twice are spoken twice. */
  say(where: 'problem' | 'narration', text: string): void {
    this.part(where).textContent = text;
  }

  /** Plays a gesture, or says why not and answers with that reason. */
  act(gesture: Gesture): string | undefined {
    return this.attempt(gesture, applyGesture);
  }

  /** The same, for a caller that has loaded the reader of notation. */
  attempt<Kind extends Intent>(
    intent: Kind,
    apply: (game: Game, intent: Kind, autoplay: Autoplay) => Result<Game, MoveRefusal>,
  ): string | undefined {
    const { intercept, autoplay = autoplaySetting, onRefusal } = this.#options;
    if (intercept?.(intent)) return void this.hold();
    const before = this.game;
    const result = apply(before, intent, autoplay(before));
    if (result.ok) return void this.#take({ intent, before, after: result.value });
    const reason = explain(this.t.errors, result.error);
    this.hold();
    this.say('problem', reason);
    onRefusal?.(result.error);
    return reason;
  }

  goBack(turns: number): void {
    this.#take({
      intent: { kind: 'undo' },
      before: this.game,
      after: goTo(this.game, this.game.cursor - turns),
    });
  }

  /** Moves what is held, as notation would if that is a pile. */
  put(to: Pile | 'best'): string | undefined {
    const { held } = this;
    if (held === undefined) return undefined;
    return this.act(
      typeof held === 'number' ? { kind: 'move', card: held, to } : { kind: 'pile-move', from: held, to },
    );
  }

  hold(held?: Card | Pile): void {
    this.held = held;
    drawHeld(this);
    setText(this.part('problem'), '');
  }

  show(game: Game, marks: readonly Mark[] = [], narration?: string): void {
    animateChange(this, game, () =>
      keepingFocus(this, () => {
        this.game = game;
        this.hold();
        drawTable(this, marks);
        drawStatus(this, statusView(this.t, game));
        if (narration !== undefined) this.say('narration', narration);
        this.#options.onDraw?.(game);
      }),
    );
  }

  /** Points at cards and piles: by default, those that the server's latest reply named. */
  mark(marks = JSON.parse(this.part('marks').dataset.marks ?? '[]') as readonly Mark[]): void {
    drawTable(this, marks);
  }

  /** Shows that the page is waiting, as `data-asking`, and if the solver is slow, in a note. The latest call counts. */
  async waitFor<Answer>(answer: Promise<Answer>, asksSolver = true): Promise<Answer> {
    const isLatest = (): boolean => this.#awaited === answer;
    this.#awaited = answer;
    this.part('move').toggleAttribute('data-asking', true);
    const slow = setTimeout(() => {
      if (asksSolver && isLatest()) setText(this.part('working'), this.t.narration.working);
    }, PATIENCE_MS);
    const answered = await answer;
    clearTimeout(slow);
    if (!isLatest()) return answered;
    this.part('move').removeAttribute('data-asking');
    setText(this.part('working'), '');
    return answered;
  }

  #take(step: Step): void {
    const told = narrate(this.t, step.after, step);
    if (step.after.cursor === step.before.cursor) {
      this.say('narration', told);
      return this.hold();
    }
    this.show(step.after, [], told);
    this.#options.onMove?.(step);
  }
}
