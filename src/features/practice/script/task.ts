// A board that is played for a goal. The server says how a move did, unless the page can judge for itself.
import { readLink } from '../../../formats/game-link.ts';
import { requestUntilAnswered, showAddress } from '../../../ui/script/request.ts';
import { type Board, type BoardOptions, byId, mountBoard, setText } from '../../board/browser.ts';
import { autoplayOf, readTaskGame, taskPath } from '../task.ts';

const PARTS = ['task-sentence', 'task-verdict', 'task-buttons', 'marks'];

export const facts = byId('board').dataset;
const form = byId('move') as HTMLFormElement;

async function consult(board: Board, fields: Record<string, string>): Promise<void> {
  const { game } = board;
  const question = {
    url: form.action,
    fields,
    parts: PARTS,
    topic: 'task',
    isCurrent: () => board.game === game,
  };
  const { isStale } = await board.waitFor(
    requestUntilAnswered(question, ({ isSwapped }) =>
      setText(board.part('connection'), isSwapped ? '' : board.t.narration.noConnection),
    ),
    'do' in fields,
  );
  if (isStale) return;
  setText(board.part('connection'), '');
  const { found, at = '' } = byId('task-verdict').dataset;
  // The server stops at the first verdict, which a quick hand may have passed.
  if (at !== form.getAttribute('action'))
    board.show(readTaskGame(game, new URL(at, location.href).searchParams).game);
  facts.outcome = found;
  board.mark();
}

export function mountTask(options: Pick<BoardOptions, 'onMove' | 'onRefusal'>): Board | undefined {
  const start = readLink(new URLSearchParams(facts.start));
  if (!start.ok) return undefined;
  const { game } = readTaskGame(start.value.game, new URL(form.action).searchParams);
  const board = mountBoard(byId('board'), game, {
    ...options,
    autoplay: (now) => autoplayOf(now, Number(facts.byHand ?? 0)),
    intercept: ({ kind }) => facts.outcome !== 'open' && kind !== 'undo' && kind !== 'restart',
    onDraw(now) {
      setText(board.part('connection'), '');
      showAddress(taskPath(facts.path ?? '', now).split('?')[1] ?? '');
    },
  });
  form.addEventListener('submit', (event) => {
    if (event.submitter?.id !== 'do-hint') return;
    event.preventDefault();
    board.hold();
    void consult(board, { do: 'hint' });
  });
  return board;
}

export function start(): void {
  const board = mountTask({
    onMove() {
      if (facts.outcome !== 'open')
        for (const id of ['task-verdict', 'task-buttons']) byId(id).replaceChildren();
      facts.outcome = 'open';
      if (board) void consult(board, { played: '' });
    },
  });
}
