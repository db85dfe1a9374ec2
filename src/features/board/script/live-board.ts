import type { Card } from '../../../engine/cards.ts';
import { type Game, goTo, positionOf } from '../../../engine/game.ts';
import { legalMovesOf } from '../../../engine/moves.ts';
import type { Pile } from '../../../engine/piles.ts';
import { cardsIn, liftableCards, type Position } from '../../../engine/position.ts';
import type { Result } from '../../../engine/result.ts';
import type { Intent } from '../../../formats/actions.ts';
import { type ErrorTable, explain, type MoveRefusal } from '../../../ui/explain.ts';
import { applyGesture, type Autoplay, type Gesture, type Step } from '../intents.ts';
import { type BoardWords, narrate } from '../narrate.ts';
import { type StatusView, statusView } from '../status-view.ts';
import { drawStatus, drawTable } from './draw.ts';
import { all, byId, hasSetting, radioOf, setText, table } from './elements.ts';
import { keepingFocus } from './focus.ts';

/** What a page adds to the board. */
export interface BoardHost {
  /** Draws the page's own parts, before the cards are measured for their flight. */
  draw(game: Game, status: StatusView): void;
  /** Hears of each step once it is on the screen. */
  played(step: Step): void;
}

/** Holds the game in the browser, and plays each intent at once. */
export class LiveBoard {
  readonly t: BoardWords;
  readonly #host: BoardHost;
  game: Game;
  /** The card that was picked up, or a whole pile that was named by its key. */
  held: Card | Pile | undefined;
  /** Shows a change to the table. The flight of the cards is loaded later, and takes this place. */
  animate = (_table: HTMLElement, change: () => void): void => change();

  constructor(t: BoardWords, game: Game, host: BoardHost) {
    this.t = t;
    this.game = game;
    this.#host = host;
  }

  get position(): Position {
    return positionOf(this.game);
  }

  /** Plays a gesture, or says why not and answers with that reason. */
  act(gesture: Gesture): string | undefined {
    return this.attempt(gesture, applyGesture, this.t.errors);
  }

  /** The same, for a caller that has loaded the reader of notation. */
  attempt<Kind extends Intent, Refusal extends MoveRefusal>(
    intent: Kind,
    apply: (game: Game, intent: Kind, autoplay: Autoplay) => Result<Game, Refusal>,
    errors: ErrorTable<Refusal>,
  ): string | undefined {
    const before = this.game;
    const autoplay = hasSetting('autoplay-off') ? 'off' : hasSetting('autoplay-full') ? 'full' : 'safe';
    const result = apply(before, intent, autoplay);
    if (!result.ok) {
      const reason = explain(errors, result.error);
      this.hold();
      // Written afresh, so that the same refusal twice is spoken twice.
      byId('problem').textContent = reason;
      return reason;
    }
    this.#take({ intent, before, after: result.value });
    return undefined;
  }

  goBack(turns: number): void {
    this.#take({
      intent: { kind: 'undo' },
      before: this.game,
      after: goTo(this.game, this.game.cursor - turns),
    });
  }

  #take(step: Step): void {
    const tell = (): void => void (byId('narration').textContent = narrate(this.t, step.after, step));
    if (step.after.cursor === step.before.cursor) {
      tell();
      return this.hold();
    }
    this.show(step.after, tell);
    this.#host.played(step);
  }

  /** Moves what is held, as notation would if that is a pile. */
  put(to: Pile | 'best'): string | undefined {
    const { held } = this;
    if (held === undefined) return undefined;
    return this.act(
      typeof held === 'number' ? { kind: 'move', card: held, to } : { kind: 'pile-move', from: held, to },
    );
  }

  /** Whatever is written `alongside` shares one layout with the cards. */
  show(game: Game, alongside?: () => void): void {
    this.game = game;
    const status = statusView(game);
    this.animate(table, () =>
      keepingFocus(() => {
        this.hold();
        drawTable(this.t, game);
        drawStatus(this.t, status);
        this.#host.draw(game, status);
        alongside?.();
      }),
    );
  }

  /** The checked radio is what the stylesheet lights piles from. */
  hold(held?: Card | Pile): void {
    this.held = held;
    const cards = typeof held === 'string' ? cardsIn(this.position, held) : [];
    const shown = typeof held === 'number' ? held : cards.at(-1);
    for (const radio of all(':checked', table)) (radio as HTMLInputElement).checked = false;
    if (shown !== undefined) radioOf(shown).checked = true;

    for (const marked of all('.lit, .found', table)) marked.classList.remove('lit', 'found');
    for (const card of cards)
      for (const { to } of legalMovesOf(this.game.rules, this.position, card))
        byId(`pile-${to}`).classList.add('lit');
    setText('problem', '');
  }

  canLift(card: Card): boolean {
    return liftableCards(this.game.rules, this.position).includes(card);
  }
}
