import { FORMATS } from '../../../../ui/format.ts';
import { names } from '../../../../ui/game-messages/he.ts';

const { number, plural } = FORMATS.he;
const within = (moves: number): string =>
  plural(moves, { one: 'במהלך אחד', two: 'בשני מהלכים', other: 'ב־# מהלכים' });
const after = (left: number): string =>
  `לא משנה מה תעשו ${plural(left, { one: 'במהלך שנותר', two: 'בשני המהלכים שנותרו', other: 'ב־# המהלכים שנותרו' })},`;

export const puzzles: Messages['puzzles'] = {
  intro:
    'חידות קצרות מתוך חלוקות אמיתיות, מהקלה אל הקשה. כל דרך שמגיעה למטרה נכונה, ואחרי ניסיון שגוי תראו איפה הייתה הטעות.',
  smallPrint:
    'קלפים שעולים מעצמם לערימות הבסיס לא נספרים כמהלך. החידות שפתרתם נשמרות עם התוצאות שלכם, ואינן משפיעות על המשחקים או על רצף הניצחונות.',
  kinds: {
    save: { name: 'שמרו על הניצחון', about: 'המהלך המפתה מפסיד. מצאו שניים או שלושה ברצף שאינם מפסידים.' },
    column: { name: 'פינוי עמודה', about: 'שום דבר לא נותן יותר מקום מעמודה ריקה. מצאו את הדרך הקצרה אליה.' },
    carry: { name: 'העברת רצף', about: 'הרצף מתאים, אבל הוא ארוך מדי. פנו מקום והעבירו אותו.' },
    trap: { name: 'זהירות, מלכודת', about: 'לפחות מחצית מהמהלכים מפסידים. מצאו מהלך ששומר על הניצחון.' },
    finish: { name: 'סיום המשחק', about: 'הניצחון קרוב. העלו את כל הקלפים בלי לבזבז אף מהלך.' },
  },
  levels: { easy: 'קל', medium: 'בינוני', hard: 'קשה' },
  rules: { bakers: 'בונים באותה סדרה', 'eight-off': 'בונים באותה סדרה; רק מלך נכנס לעמודה ריקה' },
  numbered: (kind, count) => `${kind}, מס׳ ${count}`,
  progress: (solved, total) => `נפתרו ${number(solved)} מתוך ${number(total)}`,
  share: (solved, total) => `${solved} מתוך ${total}`,
  allSolved: 'פתרתם את כולן.',
  solved: 'נפתרה',
  waiting: 'ההתקדמות נשמרת במכשיר הזה עד שיהיה אפשר להוסיף אותה לתוצאות.',
  variants: 'חידות בגרסאות האחרות של המשחק',
  begin: 'לחידה הראשונה',
  next: 'לחידה הבאה',
  start: 'התחילו',
  carryOn: 'המשיכו',
  another: 'עוד אחת כזאת',
  playOn: 'המשיכו לשחק',
  retry: 'חזרו ונסו שוב',
  watch: 'צפו איך זה נתקע',
  better: 'הציגו מהלך טוב יותר',
  hintLead: 'רמז:',
  skip: 'הבאה',
  all: 'חידות',
  tasks: {
    save: (moves) => `בצעו ${names.moves(moves)} ברצף ששומרים על הניצחון. חזרה לאחור אינה נחשבת.`,
    column: (moves) => `פנו עמודה כלשהי ${within(moves)}.`,
    carry: (card, to, moves) =>
      `העבירו את הרצף שמתחיל בקלף ${names.card(card)} ל${names.pile(to)} ${within(moves)}.`,
    trap: (losing, all) => `${losing} מתוך ${all} המהלכים כאן מפסידים. בצעו מהלך שאינו מפסיד.`,
    finish: (moves) => `נצחו במשחק ${within(moves)}.`,
  },
  right: {
    lead: 'פתרתם.',
    trap: 'מכאן עוד אפשר לנצח.',
    goal: (moves) => `הדרך הקצרה ביותר אורכת בדיוק ${names.moves(moves)}.`,
  },
  wrong: {
    repeats: 'המהלך הזה רק מחזיר למצב שכבר הייתם בו.',
    loses: 'המהלך הזה מפסיד.',
    at: (move) => `הטעות הייתה במהלך ${move}.`,
    stuck: 'אחריו שום מהלך לא משנה דבר.',
    lost: (positions, card) =>
      `נותרו רק ${number(positions)} מצבים אפשריים, ובאף אחד מהם הקלף ${names.card(card)} לא מגיע לערימת הבסיס.`,
    lastMove: 'זה היה המהלך האחרון, והמטרה לא הושגה.',
    column: (left, cards) => `${after(left)} בכל עמודה יש בסוף לפחות ${names.cards(cards)}.`,
    finish: (left, cards) => `${after(left)} מחוץ לערימות הבסיס יש בסוף לפחות ${names.cards(cards)}.`,
    noRoom: (left, limit, size) =>
      `${after(left)} אפשר להעביר בבת אחת לכל היותר ${limit} מתוך ${size} קלפי הרצף.`,
    noTime: (left) => `${after(left)} הרצף לא יגיע לשם בזמן.`,
  },
};
