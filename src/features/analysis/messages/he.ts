import type { Card } from '../../../engine/cards.ts';
import { names } from '../../../ui/game-messages/he.ts';

const the = (card: Card): string => `הקלף ${names.card(card)}`;

export const analysis: Messages['analysis'] = {
  title: 'ניתוח',
  description: (game) => `${game}, מהלך אחר מהלך: מה מנצח, מה מפסיד ואיפה אפשר לקצר.`,
  analyse: 'ניתוח המשחק',
  invitation: 'הפותר מראה אילו מהלכים מנצחים, איפה המשחק אבד ואיפה היה אפשר לקצר.',
  countsAsHelp: 'אם אתם עדיין משחקים בחלוקה הזאת, הניתוח נחשב לעזרה.',
  states: { won: 'ניצחון', stuck: 'הפסד: לא נשארו מהלכים' },
  winnableIn: (moves, isProved) => `${isProved ? 'הקצר ביותר' : 'הקצר שידוע'}: ${names.moves(moves)}`,
  verdicts: {
    winnable: 'אפשר לנצח',
    unwinnable: 'המשחק אבוד',
    unknown: 'לא ידוע',
    undecided: 'עוד לא ידוע',
  },
  strip: 'המשחק מתחילתו ועד סופו. גובה השטח הירוק הוא אורך הפתרון הקצר ביותר שידוע.',
  legend: { winnable: 'מהלכים לניצחון', detour: 'דרך ארוכה', lost: 'אבוד', unknown: 'לא ידוע' },
  soFar: (done, positions, decided, moves) =>
    `מצבים שנבדקו עד כה: ${done} מתוך ${positions}. מהלכים מכאן: ${decided} מתוך ${moves}.`,
  searchOn: 'המשך החיפוש',

  wonIn: (moves) => `ניצחון בתוך ${names.moves(moves)}.`,
  against: (moves, best) => (best < moves ? `אפשר גם בתוך ${best}.` : 'הפותר לא מצא דרך קצרה יותר.'),
  winnableDeal: 'אפשר לנצח במשחק הזה.',
  stillWinnable: (move) => `אחרי מהלך ${move} עוד אפשר לנצח.`,
  searching: 'עוד לא ידוע אם אפשר לנצח.',
  lostBySoFar: (move) => `אחרי מהלך ${move} המשחק כבר היה אבוד. עוד לא ידוע איזה מהלך גרם לכך.`,
  cost: {
    neverHome: 'כבר לא יגיעו לערימות הבסיס:',
    mostHome: (cards) =>
      cards === 0
        ? 'בכל המשך, אף קלף נוסף לא יגיע לערימות הבסיס.'
        : `בכל המשך, אפשר להעביר לערימות הבסיס לכל היותר עוד ${names.cards(cards)}.`,
    endsWithin: (moves) => (moves === 0 ? 'לא נשארו מהלכים.' : `כל המשך נתקע בתוך ${names.moves(moves)}.`),
    unknown: 'ההפסד מוכח, אבל יש יותר מדי המשכים מכדי לומר אילו קלפים תקועים.',
  },
  beforeMove: (move) => `למצב שלפני מהלך ${move}`,
  showBetter: 'הציגו את הדרך הטובה',
  tryIt: 'נסו בעצמכם',
  more: 'עוד על המשחק הזה',
  practise: 'תרגול הטעויות שלכם',
  keepsWin: 'כך עוד מנצחים',
  detour: (first, last, lost) =>
    `${first >= last ? `מהלך ${last}` : `מהלכים ${first} עד ${last}`}: בזבוז של ${names.moves(lost)}`,
  detourText: (before, after) =>
    `הפתרון הקצר ביותר שנמצא: ${names.moves(before)} לפני כן, ו־${after} אחרי כן.`,
  circle: 'המהלכים האלה חוזרים למצב שממנו התחילו.',
  movedOften: (card, times) => `${the(card)} הוזז ${times} פעמים.`,
  shorterWay: 'הדרך הקצרה',
  watch: 'צפייה',

  options: 'המהלכים מכאן',
  tryOne: 'בחרו מהלך או הזיזו קלף כדי לנסות המשך משלכם.',
  tally: (moves, winning, losing) => {
    if (losing === moves) return 'שום מהלך לא מנצח מכאן.';
    if (winning === moves)
      return moves === 1 ? 'אחרי המהלך היחיד עוד אפשר לנצח.' : 'אחרי כל מהלך עוד אפשר לנצח.';
    return `מנצחים: ${winning}. מפסידים: ${losing}.${moves > winning + losing ? ` לא הוכרעו: ${moves - winning - losing}.` : ''}`;
  },
  winsIn: (moves) => (moves === 0 ? 'מנצח' : `מנצח ב־${moves}`),
  outcomes: { winnable: 'מנצח', unwinnable: 'מפסיד', unknown: 'לא ידוע', undecided: 'עוד לא ידוע' },
  played: 'במשחק',
  home: 'בסיס',
  playOn: 'המשך המשחק',
  moves: 'המשחק',
  noMoves: 'עוד לא בוצע אף מהלך.',
  sideLine: 'המשך חלופי',
  backToGame: 'חזרה למשחק',
  earlier: 'מהלכים קודמים',
  later: 'המהלכים הבאים',
};

export const places: Messages['places'] = {
  atStart: 'תחילת המשחק',
  after: 'אחרי מהלך {move} מתוך {total}',
  sideLine: 'המשך חלופי, מהלך {move}',
};
