// Reads the solutions that `verify` is given, and replays one.
import { parseDealNumber } from '../engine/deals.ts';
import { moveCount, newGame } from '../engine/game.ts';
import { replayLine } from '../engine/line.ts';
import { type Move, parseMove } from '../engine/moves.ts';
import type { Position } from '../engine/position.ts';
import { fail, ok, type Result } from '../engine/result.ts';
import type { Rules } from '../engine/rules.ts';
import { playNotation } from '../formats/notation.ts';
import { explain } from '../ui/explain.ts';
import { errors } from '../ui/game-messages/en.ts';

export interface WrittenSolution {
  /** Null when the solution is for a board. */
  readonly deal: number | null;
  readonly moves: string;
}

/** Gives the move count of a win, or says in English why it is none. */
export function replaySolution(rules: Rules, start: Position, text: string): Result<number, string> {
  const words = text.split(/[\s,]+/).filter(Boolean);
  const moves = words.map(parseMove);
  // The first word tells card movements, such as `6C-a`, from standard notation.
  if (!moves[0]) {
    const game = playNotation(newGame(rules, start), text, { mustWin: true });
    return game.ok ? ok(moveCount(game.value)) : fail(explain(errors, game.error));
  }

  const unreadable = moves.indexOf(undefined);
  if (unreadable >= 0) return fail(`Move ${unreadable + 1} is not a card and a pile, like 6C-a.`);
  const replayed = replayLine(rules, start, moves as Move[]);
  if (replayed.ok) {
    return replayed.value.won
      ? ok(replayed.value.moveCount)
      : fail(explain(errors, { code: 'not-a-win', moves: moves.length }));
  }
  const { index, reason } = replayed.error;
  return fail(
    explain(errors, { code: 'bad-written-move', number: index + 1, text: words[index] ?? '', reason }),
  );
}

function withDeal(text: string, moves: string): Result<WrittenSolution, string> {
  const deal = parseDealNumber(text);
  return deal.ok ? ok({ deal: deal.value, moves }) : fail(explain(errors, deal.error));
}

function readJsonLine(line: string): Result<WrittenSolution | 'no-win', string> {
  let fields: { deal?: unknown; verdict?: unknown; moves?: unknown };
  try {
    fields = JSON.parse(line) as typeof fields;
  } catch {
    return fail('It is not valid JSON.');
  }
  const { deal = null, verdict, moves } = fields;
  if (verdict === 'unwinnable' || verdict === 'unknown') return ok('no-win');
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== 'string'))
    return fail('It has no list of "moves".');
  if (deal === null) return ok({ deal, moves: moves.join(' ') });
  return withDeal(typeof deal === 'string' ? deal : JSON.stringify(deal), moves.join(' '));
}

/**
 * Makes a reader for the lines of one file: `solve --json` output, a table with tabs whose heading names `deal` and
 * `moves`, or a deal number followed by its moves. A line with nothing to replay gives `no-win` or `blank`.
 */
export function solutionReader(): (line: string) => Result<WrittenSolution | 'no-win' | 'blank', string> {
  let table: { deal: number; moves: number } | undefined;
  return (line) => {
    const text = line.trim();
    if (text === '' || /^#(?!\d)/.test(text)) return ok('blank');
    if (text.startsWith('{')) return readJsonLine(text);

    const fields = line.split('\t').map((field) => field.trim());
    const headings = fields.map((field) => field.toLowerCase());
    if (headings.includes('deal') && headings.includes('moves')) {
      table = { deal: headings.indexOf('deal'), moves: headings.indexOf('moves') };
      return ok('blank');
    }
    if (table) return withDeal(fields[table.deal] ?? '', fields[table.moves] ?? '');
    const [deal = '', ...moves] = text.split(/[\s:]+/);
    return withDeal(deal, moves.join(' '));
  };
}
