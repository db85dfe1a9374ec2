// What can be wrong with moves that are typed. It stands apart, so that the board's script can fetch it later.
import { type ErrorTable, explain, type GestureRefusal, type MoveRefusal } from '../explain.ts';
import { excerpt, leftToRight } from '../format.ts';
import type { Locale } from '../locales.ts';

type Sentences = ErrorTable<Exclude<MoveRefusal, GestureRefusal>>;

const SENTENCES: Readonly<
  Record<Locale, (names: Messages['names'], all: () => ErrorTable<MoveRefusal>) => Sentences>
> = {
  en: (names, all) => ({
    'not-notation': () =>
      'A move is where from and where to, like 3a or 7h: columns 1 to 8, a cell’s letter, or h for home.',
    'bad-written-move': ({ number: index, text, reason }) =>
      `Move ${index}, “${excerpt(text)}”, is wrong. ${explain(all(), reason)}`,
    'no-written-moves': () => 'Type some moves first, such as 3a 32 7b.',
    'not-a-win': ({ moves }) =>
      `The game is not won after ${names.moves(moves)}, though nothing in them is illegal.`,
  }),
  nl: (names, all) => ({
    'not-notation': () =>
      'Een zet is vanwaar en waarheen, zoals 3a of 7h: kolom 1 tot en met 8, de letter van een cel, of h voor de basisstapels.',
    'bad-written-move': ({ number: index, text, reason }) =>
      `Zet ${index}, ‘${excerpt(text)}’, klopt niet. ${explain(all(), reason)}`,
    'no-written-moves': () => 'Typ eerst een paar zetten, zoals 3a 32 7b.',
    'not-a-win': ({ moves }) =>
      `Na ${names.moves(moves)} is het spel niet gewonnen, al is er niets ongeldigs bij.`,
  }),
  he: (names, all) => ({
    'not-notation': () =>
      `מהלך הוא מקור ויעד, כמו ${leftToRight('3a')} או ${leftToRight('7h')}: עמודה מ־1 עד 8, אות של תא, או h לערימות הבסיס.`,
    'bad-written-move': ({ number: index, text, reason }) =>
      `מהלך ${index}, "${leftToRight(excerpt(text))}", שגוי. ${explain(all(), reason)}`,
    'no-written-moves': () => `הקלידו קודם מהלכים, למשל ${leftToRight('3a 32 7b')}.`,
    'not-a-win': ({ moves }) => `אחרי ${names.moves(moves)} עדיין אין ניצחון, אף שלא נעשה דבר אסור.`,
  }),
};

export function withTypedMoves(
  locale: Locale,
  names: Messages['names'],
  errors: ErrorTable<GestureRefusal>,
): ErrorTable<MoveRefusal> {
  const all: ErrorTable<MoveRefusal> = { ...errors, ...SENTENCES[locale](names, () => all) };
  return all;
}
