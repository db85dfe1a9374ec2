// A list has a solution to a row: JSON, a spreadsheet's record, or a deal number and its moves.
import { fail, ok, type Result } from '../../engine/result.ts';

export interface Row {
  /** Left out when the moves are for a board. */
  readonly deal?: string;
  readonly moves: string;
}

export interface RowError {
  readonly code: 'bad-json' | 'no-move-list' | 'bad-quotes' | 'no-deal-number';
}

export interface Heading {
  readonly delimiter: string;
  readonly deal: number;
  readonly moves: number;
  readonly width: number;
}

const DEAL_HEADINGS = [/^deal$/, /^(?:(?:deal|game|spel)[ _]?(?:number|nummer|no\.?|nr\.?|#|id)?|חלוקה)$/];
const MOVES_HEADINGS = [/^(?:solution|oplossing|פתרון)$/, /^(?:moves|zetten|מהלכים)$/];

/** Undefined if a quotation mark opens a field and nothing closes it. */
function fieldsOf(record: string, delimiter: string): string[] | undefined {
  const field = new RegExp(`(?:^|[${delimiter}])(?: *"([^"]*(?:""[^"]*)*)")?([^${delimiter}]*)`, 'g');
  // The space keeps an empty first field from being passed over with its delimiter.
  const fields = [...` ${record}`.matchAll(field)];
  if (fields.some(([, quoted, rest]) => quoted === undefined && rest?.trimStart().startsWith('"')))
    return undefined;
  return fields.map(([, quoted = '', rest = '']) => (quoted + rest).trim());
}

/** A quoted field may go on to the next line. */
export const endsInQuotes = (record: string): boolean =>
  /(?:^|[\t,;|] ?)"/.test(record) && record.split('"').length % 2 === 0;

export function readHeading(line: string): Heading | undefined {
  if (!/deal|game|spel|חלוקה/i.test(line)) return undefined;
  for (const delimiter of ['\t', ',', ';', '|']) {
    const names =
      fieldsOf(
        line.toLowerCase().replace(/\s/g, (space) => (space === '\t' ? space : ' ')),
        delimiter,
      ) ?? [];
    const find = (patterns: readonly RegExp[]): number | undefined =>
      patterns.map((pattern) => names.findIndex((name) => pattern.test(name))).find((place) => place >= 0);
    const [deal, moves] = [find(DEAL_HEADINGS), find(MOVES_HEADINGS)];
    if (deal !== undefined && moves !== undefined) return { delimiter, deal, moves, width: names.length };
  }
  return undefined;
}

/** A spreadsheet may write a whole number as `617.0`, or guard it as `'617` or `="617"`. */
const plainNumber = (field: string): string => field.replace(/^'|^="|"$|[.,]0{1,2}$/g, '');

export function readRecord(
  record: string,
  { delimiter, deal, moves, width }: Heading,
): Result<Row, RowError> {
  const fields = fieldsOf(record, delimiter);
  if (!fields) return fail({ code: 'bad-quotes' });
  // Moves in the last place may run on, a move to a field.
  const written = fields.slice(moves, moves === width - 1 ? undefined : moves + 1).join(' ');
  return ok({ deal: plainNumber(fields[deal] ?? ''), moves: written });
}

const NUMBER_AND_MOVES = /^(["']?)(#?-?\d+(?:[,.'’_]\d{3}(?=[\s:,;."'’_]))*)\1(?:[\s:,;|]+|$)(.*)$/s;

export function readPlainRow(line: string): Row | undefined {
  const [, , deal, moves = ''] = NUMBER_AND_MOVES.exec(line) ?? [];
  return deal === undefined ? undefined : { deal, moves: moves.replaceAll('"', '') };
}

/** Reads a line of `solve --json`. A deal that was not won has no row. */
export function readJsonRow(line: string): Result<Row | undefined, RowError> {
  let fields: { deal?: unknown; verdict?: unknown; moves?: unknown };
  try {
    fields = JSON.parse(line) as typeof fields;
  } catch {
    return fail({ code: 'bad-json' });
  }
  const { deal = null, verdict, moves } = fields;
  if (verdict === 'unwinnable' || verdict === 'unknown') return ok(undefined);
  if (!Array.isArray(moves) || moves.some((move) => typeof move !== 'string'))
    return fail({ code: 'no-move-list' });
  const dealText = typeof deal === 'string' ? deal : JSON.stringify(deal);
  return ok({ deal: deal === null ? undefined : dealText, moves: moves.join(' ') });
}
