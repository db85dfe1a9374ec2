// Draws each position at once. The verdicts follow, and it keeps asking while there is more to find out.
import { parseCard } from '../../../engine/cards.ts';
import { lastTurn } from '../../../engine/game.ts';
import type { Pile } from '../../../engine/piles.ts';
import { readLink } from '../../../formats/game-link.ts';
import { keepInHistory, type Reply, requestUntilAnswered, showAddress } from '../../../ui/script/request.ts';
import {
  all,
  type Board,
  byId,
  lastMoveMarks,
  mountBoard,
  mountStepper,
  sayMove,
  setText,
  wordsWith,
} from '../../board/browser.ts';
import {
  lineOf,
  parseSpot,
  sayPlace,
  readSpot,
  type Spot,
  spotQuery,
  stepsFrom,
  tryMove,
  valueOfSpot,
} from '../spot.ts';

/** A held key must not ask about every position that it passes. */
const PAUSE_MS = 60;
/** Servers that forget their findings must not be asked for ever. */
const MOST_ROUNDS = 40;
const PARTS = ['verdict', 'strip', 'findings', 'position', 'game-moves', 'marks', 'refusal'];
/** In the tab's history, because Back and reload come by GET to a page that was analysed when it was left. */
const ANALYSED = 'analysed';

const form = byId('analysis') as HTMLFormElement;
let wantsFindings = false;
let latest = 0;
/** Until the reader moves, a link that names no position leads on to where there is most to learn. */
let goToLesson: ((cursor: string) => void) | undefined;

/** Says whether the findings are those of the position on the board. */
async function askOnce(board: Board, depth: string, isCurrent: () => boolean): Promise<boolean> {
  const hadFocus = form.contains(document.activeElement);
  const isFirstAnalysis = wantsFindings && !('analysed' in byId('findings').dataset);
  const fields = { depth, stay: '', ...(wantsFindings && { do: 'analyse' }) };
  const onFailure = ({ isSwapped }: Reply): void =>
    setText(board.part('connection'), isSwapped ? '' : board.t.narration.noConnection);
  const reply = await requestUntilAnswered(
    { url: form.action, fields, parts: PARTS, topic: 'analysis', isCurrent },
    onFailure,
  );
  if (reply.isStale) return false;
  setText(board.part('connection'), '');
  form.removeAttribute('data-stale');
  board.mark();
  if (hadFocus && document.activeElement === document.body) byId('headline')?.focus({ preventScroll: true });
  // As on a page that the server draws: with no lesson to give, the moves from here are what there is to see.
  if (isFirstAnalysis && !form.querySelector('#show-better, #summary .detour'))
    byId('fold-options').toggleAttribute('open', true);
  const { lesson } = byId('findings').dataset;
  if (lesson !== undefined) goToLesson?.(lesson);
  return reply.status === 200 && isCurrent();
}

/** The first answer is a quick one, so that a verdict never waits for a hard search. */
async function consult(board: Board, depth?: string): Promise<void> {
  const mine = ++latest;
  const isCurrent = (): boolean => mine === latest;
  if (wantsFindings) keepInHistory(ANALYSED);
  const first = async (): Promise<boolean> => {
    await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    return isCurrent() && askOnce(board, depth ?? '0', isCurrent);
  };
  let isAnswered = await board.waitFor(first(), wantsFindings && !depth);
  for (let round = 0; isAnswered && round < MOST_ROUNDS; round++) {
    const button = byId('search-on') as HTMLButtonElement | null;
    if (!button) return;
    button.disabled = true;
    isAnswered = await askOnce(board, button.value, isCurrent);
    button.disabled = false;
  }
}

export function start(): void {
  const t = wordsWith<'places'>();
  const query = new URL(form.action).searchParams;
  const read = readLink(query);
  if (!read.ok) return;
  let spot = readSpot(read.value, query);

  function show(next: Spot | undefined): void {
    if (!next) return;
    spot = next;
    goToLesson = undefined;
    const last = lastTurn(lineOf(spot));
    setText(byId('place'), sayPlace(t, spot));
    setText(byId('last-move'), last ? sayMove(t, last.move) : '');
    // What was found about the last position must not be taken for this one's.
    form.toggleAttribute('data-stale', true);
    setText(byId('verdict'), '');
    byId('verdict').removeAttribute('data-verdict');
    byId('watch-win')?.remove();
    for (const field of all('#from, #play-on')) field.setAttribute('value', valueOfSpot(spot));
    form.querySelector('#graph .cursor')?.setAttribute('d', `M${spot.link.game.cursor + 0.5} 0V100`);
    board.show(spot.side, lastMoveMarks(lineOf(spot)));
    showAddress(spotQuery(spot));
    void consult(board);
  }

  const jump = (value: string): void => (show(parseSpot(spot.link, value)), stepper.refresh());

  const board = mountBoard(byId('board'), spot.side, {
    autoplay: () => 'safe',
    intercept({ kind }) {
      if (kind === 'undo' || kind === 'redo') stepper.step(kind === 'undo' ? 'back' : 'next');
      return kind === 'undo' || kind === 'redo';
    },
    onMove({ after }) {
      const turn = lastTurn(after);
      const tried = turn && tryMove(spot, turn.move);
      if (tried?.ok) show(tried.value);
      stepper.refresh();
    },
  });
  const stepper = mountStepper(byId('stepper'), {
    ends: () => stepsFrom(spot),
    go: (step) => show(parseSpot(spot.link, stepsFrom(spot).values[step])),
  });

  form.addEventListener('submit', (event) => {
    const { name, value } = event.submitter as HTMLButtonElement;
    if (!name || name === 'watch' || name === 'play') return;
    event.preventDefault();
    const [card, to] = [parseCard(value.slice(0, 2)), value.slice(3) as Pile];
    if (name === 'go') return jump(value);
    if (name === 'move' && card !== undefined) return void board.act({ kind: 'move', card, to });
    wantsFindings = true;
    void consult(board, name === 'depth' ? value : undefined);
  });

  form.addEventListener('click', ({ target, clientX }) => {
    const graph = (target as Element).closest<SVGElement>('#graph');
    if (!graph) return;
    const { left, width } = graph.getBoundingClientRect();
    jump(String(Math.max(0, Math.floor(((clientX - left) / width) * Number(graph.dataset.positions)))));
  });

  const isAnalysed = 'analysed' in byId('findings').dataset;
  if (!query.has('at') && !query.has('try') && !form.elements.namedItem('stay') && history.state !== ANALYSED)
    goToLesson = jump;
  wantsFindings = isAnalysed || history.state === ANALYSED;
  if (isAnalysed) {
    keepInHistory(ANALYSED);
    showAddress(spotQuery(spot));
  }
  const further = (byId('search-on') as HTMLButtonElement | null)?.value;
  if (isAnalysed ? further : wantsFindings) void consult(board, further);
}
