// Questions for the coach. Each has a request of its own, so a move never waits for the solver.
import { type Game, stateOf } from '../../../engine/game.ts';
import { parseCard } from '../../../engine/cards.ts';
import { fill } from '../../../ui/format.ts';
import { dropTopic, request, requestUntilAnswered } from '../../../ui/script/request.ts';
import { type Board, byId, hasSetting, returnToTable, wordsWith } from '../../board/browser.ts';
import { boardRoute } from './send-outbox.ts';

/** A held undo key must not ask about every position that it passes. */
const PAUSE_MS = 120;

/** The question that the solver is working on, and the game that it is about. */
let asked: { readonly question: string; readonly game: Game } | undefined;
let pause: number | undefined;

export async function ask(board: Board, question: string, link: string, warns = false): Promise<void> {
  const { game } = board;
  if (hasSetting('strict-on') && question !== 'review') return;
  if (asked?.game === game && asked.question === question) return;
  const mine = (asked = { question, game });
  board.hold();
  returnToTable(board);
  const { status, isSwapped, isStale } = await board.waitFor(
    request({
      url: boardRoute(),
      fields: { link, do: question, ...(warns && { warn: '' }) },
      parts: ['advice', 'marks'],
      topic: 'coach',
    }),
  );
  if (asked === mine) asked = undefined;
  if (isStale) return;
  const { playing } = wordsWith<'playing'>();
  if (!isSwapped)
    return board.say('problem', fill(status ? playing.askFailed : playing.needsServer, { status }));
  board.mark();
  returnToTable(
    board,
    parseCard(board.table.querySelector<HTMLElement>('.card[data-mark=hint]')?.dataset.card ?? ''),
  );
}

/** Keeps "Can I still win?" answered, for a player who has turned that on. */
export function followVerdict(board: Board, link: string): void {
  const box = byId('live-verdict');
  if (!box) return;
  dropTopic('verdict');
  clearTimeout(pause);
  box.firstElementChild?.removeAttribute('data-verdict');
  if (stateOf(board.game) === 'won' || !board.part('impasse').hidden) return;
  const question = { url: `${box.dataset.from}?${link}`, parts: ['live-verdict'], topic: 'verdict' };
  pause = window.setTimeout(() => {
    void requestUntilAnswered(question, ({ isSwapped }) => {
      if (!isSwapped) box.firstElementChild?.replaceChildren(wordsWith<'playing'>().playing.liveOffline);
    });
  }, PAUSE_MS);
}
