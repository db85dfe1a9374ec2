// What the analysis says of the game as a whole, and the strip that draws it.
import { countFreeCells } from '../../engine/carry.ts';
import type { Card } from '../../engine/cards.ts';
import type { Game, Turn } from '../../engine/game.ts';
import type { LegalMove } from '../../engine/moves.ts';
import { HOME, isCell } from '../../engine/piles.ts';
import { cardsIn, isHome, isWon, type Position, positionKey } from '../../engine/position.ts';
import type { DeadEnd } from './dead-end.ts';
import {
  countAt,
  type GameFindings,
  lengthsOf,
  positionAt,
  type Stretch,
  stretchesOf,
  turnsOf,
  winAt,
} from './findings.ts';
import { spotValue } from './spot.ts';

const SHOWN_MOVES = 5;

/** The best win from a position of the game, with its first few moves to step into. */
export interface Way {
  readonly turns: readonly Turn[];
  readonly moves: readonly { readonly move: LegalMove; readonly go: string }[];
  readonly watch: string;
}

export function wayFrom(game: Game, findings: GameFindings, cursor: number): Way | undefined {
  const win = winAt(game, findings, cursor);
  if (!win) return undefined;
  const turns = turnsOf(game.rules, positionAt(game, cursor), win.code);
  const moves = turns
    .map(({ move }, index) => ({ move, index }))
    .filter(({ index }) => turns[index]?.moveCount !== (turns[index - 1]?.moveCount ?? 0))
    .slice(0, SHOWN_MOVES)
    .map(({ move, index }) => ({ move, go: spotValue(cursor, win.code, index + 1) }));
  return { turns, moves, watch: spotValue(cursor, win.code, 0) };
}

/** What a move does to the table, where that could matter. */
function effectOf({ analysis: { effects } }: Messages, before: Position, { move, after }: Turn): string {
  if (move.to === HOME) return effects.home(move.card);
  if (isCell(move.to)) return countFreeCells(after) === 0 ? effects.lastCell : '';
  const covered = cardsIn(before, move.to).at(-1);
  return covered === undefined ? effects.column : effects.covers(covered);
}

/** The first of the stuck cards that the better way takes home, and after how many moves. */
function rescueOf({ stuck }: DeadEnd, turns: readonly Turn[]): [Card, number] | undefined {
  for (const { after, moveCount } of turns) {
    const card = stuck.find((each) => isHome(after, each));
    if (card !== undefined) return [card, moveCount];
  }
  return undefined;
}

/** With no move left every card is stuck, and naming some would teach nothing. */
function costOf({ analysis: { cost } }: Messages, { deadEnd, next }: GameFindings, rescued?: Card) {
  if (typeof deadEnd !== 'object') return { text: next === undefined ? cost.unknown : '', stuck: [] };
  const { stuck, buried, mostHome, endsWithin } = deadEnd;
  if (endsWithin !== undefined)
    return { text: cost.endsWithin(endsWithin), stuck: endsWithin > 0 ? stuck : [] };
  const card = buried.find((each) => each === rescued);
  return { text: `${cost.mostHome(mostHome)} ${card === undefined ? '' : cost.buried(card)}`, stuck };
}

export type Cost = ReturnType<typeof costOf>;

function lossOf(t: Messages, game: Game, findings: GameFindings) {
  const { lastWin, firstLoss, deadEnd } = findings;
  const turn = game.turns[lastWin];
  const way = turn && wayFrom(game, findings, lastWin);
  if (!turn || !way) return undefined;
  const isProved = firstLoss === lastWin + 1;
  const rescue = isProved && typeof deadEnd === 'object' ? rescueOf(deadEnd, way.turns) : undefined;
  const [effect, ofBetter] = [turn, way.turns[0]].map(
    (one) => one && effectOf(t, positionAt(game, lastWin), one),
  );
  return {
    played: isProved && {
      move: turn.move,
      go: spotValue(firstLoss),
      // What the better move does too is not what went wrong.
      effect: effect === ofBetter ? '' : effect,
      cost: costOf(t, findings, rescue?.[0]),
    },
    before: spotValue(lastWin),
    beforeLabel: t.analysis.beforeMove(turn.moveCount),
    way,
    rescue: rescue ? t.analysis.rescue(...rescue) : '',
  };
}

const RESTLESS = 3;

/** The plainest ways of losing moves: going round in a circle, and moving one card again and again. */
function habitOf({ analysis }: Messages, game: Game, { from, to }: Stretch): string {
  if (positionKey(positionAt(game, from)) === positionKey(positionAt(game, to))) return analysis.circle;
  const moved = game.turns.slice(from, to).flatMap(({ move }) => (move.to === HOME ? [] : [move.card]));
  const timesOf = (card: Card): number => moved.filter((each) => each === card).length;
  const [card] = moved.toSorted((one, other) => timesOf(other) - timesOf(one));
  return card !== undefined && timesOf(card) >= RESTLESS ? analysis.restless(card, timesOf(card)) : '';
}

function headlineOf(t: Messages, game: Game, findings: GameFindings, lengths: readonly number[]): string {
  const { analysis } = t;
  const { reviewed } = t.coach;
  const { lastWin, firstLoss, next } = findings;
  const end = game.turns.length;
  const [from, by] = [countAt(game, lastWin) + 1, countAt(game, firstLoss)];
  if (isWon(positionAt(game, end))) {
    const total = countAt(game, end);
    const best = findings.measured > lastWin ? lengths[0] : undefined;
    return [analysis.wonIn(total), best === undefined ? '' : analysis.against(total, best)].join(' ');
  }
  if (lastWin === end) return end === 0 ? analysis.winnableDeal : analysis.stillWinnable(countAt(game, end));
  if (firstLoss === 0) return end === 0 ? t.findings.verdicts.unwinnable.title : reviewed.lostFromStart;
  if (firstLoss === lastWin + 1) return reviewed.lostAt(by);
  if (next !== undefined) return firstLoss > end ? analysis.searching : analysis.lostBySoFar(by);
  if (firstLoss > end) return lastWin < 0 ? t.coach.verdicts.unknown : reviewed.undecidedFrom(from);
  return lastWin < 0 ? reviewed.lostBy(by) : reviewed.lostBetween(from, by);
}

/** Only a game that was not lost is judged by its length, and only once every position is measured. */
const stretchesIn = (game: Game, findings: GameFindings, lengths: readonly number[]) =>
  findings.lastWin === game.turns.length && findings.measured > findings.lastWin
    ? stretchesOf(game, lengths)
    : [];

export interface SummaryView {
  readonly headline: string;
  readonly losingMove: number | undefined;
  /** What holds of a game that was lost from the start. */
  readonly dealCost: Cost | false;
  readonly loss: ReturnType<typeof lossOf>;
  readonly stretches: readonly {
    readonly lost: number;
    readonly go: string;
    readonly title: string;
    readonly text: string;
    readonly way: Way | undefined;
  }[];
}

export function summaryView(t: Messages, game: Game, findings: GameFindings): SummaryView {
  const { lastWin, firstLoss } = findings;
  const lengths = lengthsOf(game, findings);
  const isNamed = firstLoss === lastWin + 1 && firstLoss <= game.turns.length;
  return {
    headline: headlineOf(t, game, findings, lengths),
    losingMove: isNamed ? countAt(game, firstLoss) : undefined,
    dealCost: firstLoss === 0 && costOf(t, findings),
    loss: lossOf(t, game, findings),
    stretches: stretchesIn(game, findings, lengths).map((stretch) => {
      const { from, to, lost } = stretch;
      const [first, last] = [countAt(game, from) + 1, countAt(game, to)];
      return {
        lost,
        go: spotValue(from),
        title: t.analysis.stretch(first, last, lost),
        text: `${t.analysis.stretchText(lengths[from] ?? 0, lengths[to] ?? 0)} ${habitOf(t, game, stretch)}`,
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
  const stretches = stretchesIn(game, findings, lengths).map(({ from, to }) => band(from + 1, to + 1));
  const areas: Area[] = [
    { kind: 'winnable', path: steps && `M0 100${steps}V100z` },
    { kind: 'stretch', path: stretches.join('') },
    { kind: 'unknown', path: band(findings.lastWin + 1, findings.firstLoss, 45) },
    { kind: 'lost', path: band(findings.firstLoss, width, 75) },
  ];
  return { width, areas: areas.filter(({ path }) => path) };
}
