// From the lines of one solution to its moves, however they are written.
import { parseCard } from '../../engine/cards.ts';
import { parseMove } from '../../engine/moves.ts';
import { HOME, type Pile } from '../../engine/piles.ts';
import type { WrittenMoves } from '../notation-text.ts';
import { isName, isNotation, isProse, mayHoldMove, splitMoves, STARTS_AS_MOVE } from './title.ts';
import { firstPileNumber, readWordedMove, type ParsedMove } from './words.ts';

export interface ParsedMoves {
  /** `movements` lists every card that moves, as in `6C-a`, so nothing goes home by itself. */
  readonly form: 'notation' | 'words' | 'movements';
  readonly moves: readonly ParsedMove[];
  /** What stands in place of the next move, if reading stopped. */
  readonly unknown?: string;
  /** A title, remark or number that was not read as a move, but may be one. Only a win shows that it is not. */
  readonly passedOver?: string;
}

const NUMBERED = /^\|? *(?:move |step )?(\d{1,4})(?:[.):] *[|\t]?|\s*[|,;]|\s)\s*(?=\S)/i;

export const isFirstNumbered = (line: string): boolean => NUMBERED.exec(line)?.[1] === '1';

function upToUnknown(
  form: ParsedMoves['form'],
  texts: readonly string[],
  read: (text: string) => ParsedMove | undefined,
): ParsedMoves {
  const moves = texts.map(read);
  const end = moves.indexOf(undefined);
  return { form, moves: moves.slice(0, end < 0 ? undefined : end) as ParsedMove[], unknown: texts[end] };
}

/** Leaves out a table's other fields, such as the card that moves, or a comment. */
function moveFields(rows: readonly string[]): string[] {
  const separator = [/[|\t]/, /[,;]/].find((mark) => rows.every((row) => mark.test(row))) ?? /\s+/;
  const table = rows.map((row) => row.split(separator).map((field) => field.replaceAll('"', '').trim()));
  const isMove = (field: string): boolean => /^[\da-h]$/i.test(field) || isNotation(field);
  const holdsMoves = (place: number): boolean => {
    const fields = table.flatMap((row) => row[place] || []);
    const moves = fields.filter(isMove).length;
    const areCards = fields.every((field) => parseCard(field.replace(/[()]/g, '')) !== undefined);
    return moves === fields.length || (!areCards && moves * 2 > fields.length);
  };
  const others = (table[0] ?? []).slice(0, 9).flatMap((_, place) => (holdsMoves(place) ? [] : [place]));
  const kept = table.map((row) => row.filter((_, place) => !others.includes(place)).join(' '));
  return kept.every((row) => row.trim()) ? kept : [...rows];
}

/** The rows without their numbers, if the lines are numbered. */
function unnumbered(lines: readonly string[]): string[] | undefined {
  if (!isFirstNumbered(lines[0] ?? '') || !lines.every((line) => NUMBERED.test(line))) return undefined;
  // Several numbers to a line are notation's own business, and "1 a" is a move with a space in it.
  if (/\s2[.)]/.test(lines[0] ?? '') || /^1 [\da-h]\b(?![ |,\t]+\w$)/i.test(lines[0] ?? '')) return undefined;
  return lines.map((line) => line.replace(NUMBERED, ''));
}

function withoutLastRemark(text: string): string {
  const words = text.split(/(?<=\s)(?=\S)/);
  const start = words.findIndex((word) => isName(word.trim()));
  const rest = words.slice(start).join('').trim();
  return start > 0 && !rest.includes('\n') && isProse(rest) ? words.slice(0, start).join('') : text;
}

/** A word such as "Café" begins like a move, but is none. */
function upToName(text: string): WrittenMoves {
  const split = splitMoves(text);
  if (split.unreadable === undefined) return split;
  const words = text.split(/(?<=\s)(?=\S)/);
  const place = words.findIndex((word) => !isNotation(word));
  const name = words[place]?.trim() ?? '';
  return isName(name) || /^\d+[,;|]?$/.test(name)
    ? { ...splitMoves(words.slice(0, place).join('')), unreadable: name }
    : split;
}

/** In a record such as `282, 5a 8b 8c, 90417`, the fields with a number alone are figures about the moves. */
function splitFigures(text: string): { moves: string; figures: string[] } {
  const fields = text.split(/[,;|\t]/).map((field) => field.trim());
  const isFigure = (field: string): boolean => /^[\d.]*$/.test(field);
  const [moves = '', ...others] = fields.filter((field) => !isFigure(field));
  const isRecord = others.length === 0 && moves.split(' ').length > fields.length;
  return isRecord ? { moves, figures: fields.filter(isFigure) } : { moves: text, figures: [] };
}

/** Leaves out a number before the moves that is their count. `readingsOf` deals with one that is also a move. */
function withoutLength(text: string): string {
  const [, number = '', rest = ''] = /^(\d+)[\s,;|]+(.*)$/s.exec(text) ?? [];
  return !isNotation(number) && Number(number) === splitMoves(rest).moves.length ? rest : text;
}

const mayBeCount = (moves: readonly { text: string }[]): boolean =>
  moves[0]?.text === String(moves.length - 1);

/** What is read as moves, or as a comment, though its form says otherwise: `112` or `#12`. */
const DOUBTFUL_NUMBER = /\b\d(?:\d\d)+\b(?![.)])|#\d+/;

function readNotation(whole: string): ParsedMoves {
  const spoken = withoutLastRemark(whole);
  const remark = whole.slice(spoken.length);
  const record = splitFigures(spoken);
  const text = withoutLength(record.moves);
  const figure = record.figures.find((field) => field && isNotation(field));
  const { moves, unreadable } = upToName(text);
  const uses = (pile: string, end: 'from' | 'to'): boolean => moves.some((move) => move[end] === pile);
  const isFromZero = uses('0', 'from') && !uses('8', 'from') && !uses('8', 'to');
  const pileOf = (name: string): Pile =>
    (isFromZero && /\d/.test(name) ? String(Number(name) + 1) : name) as Pile;

  const zeros = isFromZero ? [] : moves.filter((move) => move.text.includes('0'));
  const known = zeros[0] ? moves.slice(0, moves.indexOf(zeros[0])) : moves;
  const number = mayBeCount(known) ? known[0]?.text : DOUBTFUL_NUMBER.exec(text)?.[0];
  const unknown = zeros[0]?.text ?? unreadable;
  return {
    form: 'notation',
    moves: known.map(({ text, from, to, count }) => ({
      text,
      from: pileOf(from),
      to: (to as string) === 'r' ? 'cell' : pileOf(to),
      count,
    })),
    unknown,
    passedOver: mayHoldMove(remark) ? remark : (figure ?? number),
  };
}

/** Reads lines that are trimmed, and have no title or closing remarks. */
export function readMoves(lines: readonly string[]): ParsedMoves {
  const rows = unnumbered(lines);
  const text = (rows ?? lines).join('\n');
  const words = text.split(/[\s,]+/).filter(Boolean);
  // The first word tells card movements from standard notation.
  if (parseMove(words[0] ?? '')) {
    return upToUnknown('movements', words, (word) => {
      const move = parseMove(word);
      return move && { text: word, from: move.card, to: move.to };
    });
  }

  const firstNumber = firstPileNumber(text);
  const sentences = text.split(/[\n,;|\t]|\. /).filter((sentence) => /\S/.test(sentence));
  const worded = upToUnknown('words', sentences, (sentence) =>
    readWordedMove(sentence.replace(/^\s*(?:[*•-]|\d{1,4}[.)]) /, ''), firstNumber),
  );
  // "3a -> 4h" could be either, but words soon name a pile, or a card that is no move.
  if ((worded.moves.length > 0 || STARTS_AS_MOVE.test(sentences[0] ?? '')) && !isNotation(text))
    return {
      ...worded,
      passedOver: text.match(/\([^()]{1,200}\)/g)?.find((remark) => /\s/.test(remark) && mayHoldMove(remark)),
    };
  return readNotation(rows ? moveFields(rows).join('\n') : text);
}

/** The ways to take `f`, which is the sixth cell to some and the foundation to others. */
function readingsOfF(moves: readonly ParsedMove[], cells: number): (readonly ParsedMove[])[] {
  if (!moves.some(({ to }) => to === 'f') || moves.some(({ from }) => from === 'f')) return [moves];
  const home = moves.map((move): ParsedMove => (move.to === 'f' ? { ...move, to: HOME } : move));
  return cells < 6 ? [home] : [moves, home];
}

/** Each thing that notation can mean. A first "move" such as 82 may be the count of the others. */
export function readingsOf(moves: readonly ParsedMove[], cells: number): (readonly ParsedMove[])[] {
  return (mayBeCount(moves) ? [moves, moves.slice(1)] : [moves]).flatMap((some) => readingsOfF(some, cells));
}
