// What the analysis says of the game as a whole, and the strip that draws it.
import type { Card } from '../../engine/cards.ts';
import { type Game, positionAt, moveCountAt } from '../../engine/game.ts';
import { HOME } from '../../engine/piles.ts';
import { isWon, positionKey } from '../../engine/position.ts';
import { mistakeView, type MistakeView } from '../coach/shared.ts';
import { type GameFindings, lengthsOf } from './findings.ts';
import { detoursIn, lossIn, type Way, wayFrom, type Detour } from './lesson-view.ts';
import { spotValue } from './spot.ts';

/** What the first lost position comes to. */
export interface Cost {
  readonly text: string;
  readonly stuck: readonly Card[];
}

/** With no move left every card is stuck, and naming some would teach nothing. */
function costOf({ analysis: { cost } }: Messages, { deadEnd, next }: GameFindings): Cost {
  if (typeof deadEnd !== 'object') return { text: next === undefined ? cost.unknown : '', stuck: [] };
  const { stuck, mostHome, endsWithin } = deadEnd;
  return endsWithin === undefined
    ? { text: cost.mostHome(mostHome), stuck }
    : { text: cost.endsWithin(endsWithin), stuck: endsWithin > 0 ? stuck : [] };
}

const OFTEN = 3;

/** The plainest ways of losing moves: going round in a circle, and moving one card again and again. */
function causeOf({ analysis }: Messages, game: Game, { from, to }: Detour): string {
  if (positionKey(positionAt(game, from)) === positionKey(positionAt(game, to))) return analysis.circle;
  const moved = game.turns.slice(from, to).flatMap(({ move }) => (move.to === HOME ? [] : [move.card]));
  const timesOf = (card: Card): number => moved.filter((each) => each === card).length;
  const [card] = moved.toSorted((one, other) => timesOf(other) - timesOf(one));
  return card !== undefined && timesOf(card) >= OFTEN ? analysis.movedOften(card, timesOf(card)) : '';
}

function headlineOf(t: Messages, game: Game, findings: GameFindings, lengths: readonly number[]): string {
  const { analysis } = t;
  const { reviewed } = t.coach;
  const { lastWin, firstLoss, next } = findings;
  const end = game.turns.length;
  const [from, by] = [moveCountAt(game, lastWin) + 1, moveCountAt(game, firstLoss)];
  if (isWon(positionAt(game, end))) {
    const total = moveCountAt(game, end);
    const best = findings.measured > lastWin ? lengths[0] : undefined;
    return [analysis.wonIn(total), best === undefined ? '' : analysis.against(total, best)].join(' ');
  }
  if (lastWin === end)
    return end === 0 ? analysis.winnableDeal : analysis.stillWinnable(moveCountAt(game, end));
  if (firstLoss === 0) return end === 0 ? t.findings.verdicts.unwinnable.title : reviewed.lostFromStart;
  if (firstLoss === lastWin + 1) return reviewed.lostAt(by);
  if (next !== undefined) return firstLoss > end ? analysis.searching : analysis.lostBySoFar(by);
  if (firstLoss > end) return lastWin < 0 ? t.coach.verdicts.unknown : reviewed.undecidedFrom(from);
  return lastWin < 0 ? reviewed.lostBy(by) : reviewed.lostBetween(from, by);
}

export interface DetourView {
  readonly lost: number;
  readonly go: string;
  readonly title: string;
  readonly text: string;
  readonly way: Way | undefined;
}

export interface SummaryView {
  readonly headline: string;
  readonly losingMove: number | undefined;
  readonly cost: Cost | undefined;
  readonly loss: { readonly before: string; readonly beforeLabel: string; readonly way: Way } | undefined;
  readonly mistake: MistakeView | undefined;
  /** The costliest first. */
  readonly detours: readonly DetourView[];
}

export function summaryView(t: Messages, game: Game, findings: GameFindings): SummaryView {
  const { lastWin, firstLoss } = findings;
  const lengths = lengthsOf(game, findings);
  const isNamed = firstLoss === lastWin + 1 && firstLoss <= game.turns.length;
  const loss = lossIn(game, findings);
  return {
    headline: headlineOf(t, game, findings, lengths),
    losingMove: isNamed ? moveCountAt(game, firstLoss) : undefined,
    cost: isNamed ? costOf(t, findings) : undefined,
    loss: loss && {
      before: spotValue(lastWin),
      beforeLabel: t.analysis.beforeMove(moveCountAt(game, lastWin + 1)),
      way: loss.way,
    },
    mistake: loss?.mistake && mistakeView(t, loss.mistake),
    detours: detoursIn(game, findings).map((detour) => {
      const { from, to, lost } = detour;
      return {
        lost,
        go: spotValue(from),
        title: t.analysis.detour(moveCountAt(game, from) + 1, moveCountAt(game, to), lost),
        text: `${t.analysis.detourText(lengths[from] ?? 0, lengths[to] ?? 0)} ${causeOf(t, game, detour)}`.trim(),
        way: wayFrom(game, findings, from),
      };
    }),
  };
}

interface Area {
  readonly kind: keyof Messages['analysis']['legend'];
  readonly path: string;
}

/** Paths in a box that is one unit wide for each position, and 100 high. */
export function stripView(game: Game, findings: GameFindings | undefined): { width: number; areas: Area[] } {
  const width = game.turns.length + 1;
  if (!findings) return { width, areas: [] };
  const band = (from: number, to: number, top = 0): string =>
    from < to ? `M${from} ${top}H${to}V100H${from}z` : '';
  const lengths = lengthsOf(game, findings);
  const longest = Math.max(1, ...lengths);
  const steps = lengths.map((length) => `V${Math.round(96 - (88 * length) / longest)}h1`).join('');
  const detours = detoursIn(game, findings).map(({ from, to }) => band(from + 1, to + 1));
  const areas: Area[] = [
    { kind: 'winnable', path: steps && `M0 100${steps}V100z` },
    { kind: 'detour', path: detours.join('') },
    { kind: 'unknown', path: band(findings.lastWin + 1, findings.firstLoss, 45) },
    { kind: 'lost', path: band(findings.firstLoss, width, 75) },
  ];
  return { width, areas: areas.filter(({ path }) => path) };
}
