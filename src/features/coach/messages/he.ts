import { HOME } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/he.ts';

export const coach: Messages['coach'] = {
  hint: 'רמז',
  check: 'עוד אפשר לנצח?',
  hintCard: (card) => `הזיזו את ${card}.`,
  whichCard: 'איזה קלף?',
  whereTo: 'לאן?',
  analyse: 'ניתוח',
  plan: {
    release: (card) => `שחררו את ${card}`,
    home: (card) => `העלו את ${card} לבסיס`,
    uncover: (card) => `חשפו את ${card}`,
    empty: (column) => `רוקנו את ${names.pile(column)}`,
    free: (cells) => `הגיעו למצב עם ${names.cells(cells)} ${cells === 1 ? 'פנוי' : 'פנויים'}`,
    takes: (aim, moves) => `${aim}: זה לוקח ${names.moves(moves)}.`,
    forLater: 'המהלך הזה הוא הכנה להמשך.',
    move: (card, count, to, onto) =>
      `${card}${count > 1 ? ' עם הרצף שעליו' : ''} ${
        to === HOME ? 'לבסיס' : onto ? `על ${onto} ב${names.pile(to)}` : `ל${names.pile(to)}`
      }`,
  },
  reasons: {
    wins: 'זה מהלך הניצחון.',
    safe: 'אף קלף כבר לא זקוק לו על השולחן.',
    empties: 'כך מתרוקנת עמודה.',
    'frees-cell': 'כך מתפנה תא.',
    uncovers: (card) => `כך נחשף ${card}.`,
    releases: (card) => `כך נחשף ${card}, בדרכו לבסיס.`,
    follows: (card) => `אחריו יוכל לעלות גם ${card}.`,
    holds: (card) => `כך נוצר מקום בשביל ${card}.`,
    'empties-for': (card) => `כך מתרוקנת עמודה בשביל ${card}.`,
    'cell-for': (card) => `כך מתפנה תא בשביל ${card}.`,
    'uncovers-for': (card, other) => `כך נחשף ${card}, ועליו יונח ${other}.`,
    'uncovers-to-move': (card, onto) => `כך נחשף ${card}, שיונח בהמשך על ${onto}.`,
    'uncovers-to-start': (card) => `כך נחשף ${card}, שיעבור לעמודה ריקה.`,
    digs: (card, count) =>
      `כך מתקרבים אל ${card}: ${count === 1 ? 'נשאר' : 'נשארים'} עליו ${names.cards(count)}.`,
    clears: (count) => `בעמודה ${count === 1 ? 'נשאר' : 'נשארים'} ${names.cards(count)}.`,
    room: (card, count) => `כך יש מקום להעביר את ${card} ברצף של ${count} קלפים.`,
  },
  winsIn: (moves) => `כך מנצחים בתוך ${names.moves(moves)}.`,
  verdicts: {
    winnable: 'כן, עוד אפשר לנצח במשחק הזה.',
    unwinnable: 'מכאן אי אפשר לנצח. הפותר ניסה את כל האפשרויות.',
    unknown: 'הפותר לא יודע: הוא לא מצא פתרון, וגם לא הוכחה שאין כזה.',
  },
  liveVerdicts: { winnable: 'עוד אפשר לנצח.', unwinnable: 'אי אפשר לנצח.', unknown: 'קשה לומר.' },
  liveBusy: 'הפותר עסוק.',
  endsCleanStreak: (clean) => `עזרה מהפותר במשחק הזה תסיים את הרצף הנקי שלכם (${clean}).`,
  askAnyway: 'לשאול בכל זאת',
  moreCells: (cells) => `נסו עם ${names.cells(cells)}`,
  noPool: 'לחוקים האלה אין לנו רשימה של חלוקות פתירות, ולכן ייתכן שאי אפשר לנצח בחלוקה הזאת.',
  alreadyWon: 'כבר ניצחתם במשחק הזה.',
  againstPar: (moves, par) =>
    `הפתרון הקצר ביותר שידוע לנו: ${names.moves(par)}. ${
      moves === par
        ? 'שלכם קצר בדיוק כמוהו'
        : moves > par
          ? `לכם נדרשו ${moves}, כלומר ${moves - par} יותר`
          : `לכם הספיקו ${moves}, ושברתם את השיא`
    }.`,
  reviewed: {
    notLost: 'עוד אפשר לנצח במשחק הזה.',
    lostFromStart: 'זה לא בגלל המהלכים שלכם: במשחק הזה לא היה אפשר לנצח מלכתחילה.',
    lostAt: (move) => `המשחק אבד במהלך ${move}.`,
    lostBetween: (first, last) => `המשחק אבד באחד המהלכים ${first} עד ${last}. הפותר לא יודע באיזה מהם.`,
    lostBy: (move) => `אחרי מהלך ${move} המשחק כבר היה אבוד. הפותר לא יודע אם היה אפשר לנצח לפני כן.`,
    undecidedFrom: (move) => `לפני מהלך ${move} היה אפשר לנצח. הפותר לא יודע אם זה עדיין אפשרי.`,
    instead: (played) => `שיחקתם ${played}. כך עוד מנצחים:`,
    goBack: 'חזרה לשם',
  },
  watch: {
    description: (game) => `${game}: פתרון מהלך אחר מהלך. אפשר להמשיך לבד בכל רגע.`,
    following:
      'אם התוכנה שלכם מעבירה כל קלף לערימות הבסיס ברגע שאפשר, כבו את זה: ייתכן שהניצחון צריך חלק מהם על השולחן. אם היא לא מעבירה רצף בבת אחת, הציגו רצפים קלף אחר קלף.',
    takeOver: 'להמשיך לבד',
    cardByCard: 'רצפים קלף אחר קלף',
    notation: 'בסימון המקובל',
    notationHelp: 'מתחילת המשחק, בלי הקלפים שעוברים לערימות הבסיס מעצמם.',
  },
};

export const captions: Messages['captions'] = {
  atStart: 'הקלפים כפי שחולקו.',
  allHome: 'כל 52 הקלפים בערימות הבסיס.',
  partOfRun: 'צעד {step} מתוך {steps}:',
  moveTo: 'העבירו {card} מ{from} {to}.',
  moveOnto: 'הניחו {card} מ{from} על {onto}.',
  sendHome: 'העבירו {card} מ{from} לערימות הבסיס, אם זה עוד לא קרה.',
  withRun: '{card} עם הרצף ({count} קלפים)',
  thenHome: 'אחר כך לערימות הבסיס, אם התוכנה לא עושה זאת: {cards}.',
  isFree: 'זה לא נספר כמהלך.',
};

export const mistake: Messages['mistake'] = {
  did: {
    'last-cell': (card) => `הנחתם את ${card} בתא הפנוי האחרון.`,
    cell: (card) => `הנחתם את ${card} בתא.`,
    column: (card) => `הנחתם את ${card} בעמודה ריקה.`,
    home: (card) => `העליתם את ${card} לבסיס מוקדם מדי.`,
    build: (card, onto) => `הנחתם את ${card} על ${onto}.`,
  },
  needed: {
    cell: (card) => `לניצחון נדרש תא פנוי בשביל ${card}`,
    cells: (card) => `לניצחון נדרשו כל התאים, האחרון בשביל ${card}`,
    column: (card) => `לניצחון נדרשה עמודה ריקה בשביל ${card}`,
    carry: (card, count) => `לניצחון היה צריך להעביר ${count} קלפים, החל מ־${card}`,
    place: (card, onto) => `לניצחון היה צריך להניח את ${card} על ${onto}`,
    home: (card) => `לניצחון היה צריך להעלות את ${card} לבסיס`,
    move: (card) => `לניצחון היה צריך להזיז את ${card}`,
  },
  purposes: {
    home: (card) => `, כדי להעלות את ${card} לבסיס`,
    build: (card, onto) => `, כדי להניח את ${card} על ${onto}`,
    uncover: (card) => `, כדי לחשוף את ${card}`,
    empty: ', כדי לרוקן עמודה',
  },
  now: {
    home: (card) => `עכשיו ${card} כבר בבסיס.`,
    cell: (card) => `עכשיו ${card} נמצא בתא.`,
    covered: (card) => `עכשיו ${card} מכוסה.`,
    limit: (count) => `השארתם מקום רק ל־${count}.`,
    tooLong: 'עכשיו הרצף ארוך מכדי להעביר אותו.',
  },
  noneLeft: 'לא נשארה דרך אחרת לנצח.',
  instead: (move) => `שחקו במקום זאת ${move}.`,
  habits: {
    read: 'קודם קוראים את הלוח',
    cell: 'חשבו פעמיים לפני התא האחרון',
    column: 'תנו לעמודה הריקה לעבוד',
    cover: 'אל תבנו מעל קלפים נמוכים',
    home: 'אל תמהרו להעלות לבסיס',
  },
  kinds: {
    cell: 'להישאר בלי תאים פנויים',
    landing: 'לוותר על קלף שצריך לבנות עליו',
    carry: 'להשאיר מעט מדי מקום לרצף',
    column: 'לתפוס עמודה ריקה',
    covered: 'לכסות קלף נחוץ',
    other: 'לזוז מוקדם מדי',
  },
};
