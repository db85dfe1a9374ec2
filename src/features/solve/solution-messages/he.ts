import { excerpt, grammarOf, leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';
import type { SolutionMessages } from '../solution-report.ts';

const { number } = grammarOf('he');
const SOLVER = leftToRight('fc-solve');
const MOVES_ONLY = leftToRight('-m -snx');
const quote = (text: string): string => `"${leftToRight(excerpt(text))}"`;

export const solutions: SolutionMessages = {
  problems: {
    'which-deal': 'לאיזו חלוקה שייכים המהלכים? כתבו את המספר שלה, או הציגו קודם את הלוח.',
    'no-moves-printed': `בפלט הזה של ${SOLVER} יש מצבים אבל אין מהלכים. הריצו אותו שוב עם ${MOVES_ONLY}.`,
    'not-solved': `לפי הפלט הזה ${SOLVER} לא מצא פתרון, ולכן אין במה לצפות.`,
    'bad-json': 'זה אינו JSON תקין.',
    'no-move-list': `חסרה בה הרשימה ${quote('moves')}.`,
    'bad-quotes': 'יש בה מירכאות שנפתחו ולא נסגרו.',
    'no-deal-number': 'חסר בה מספר החלוקה.',
    'no-empty-cell': 'אין תא פנוי.',
    'no-empty-column': 'אין עמודה ריקה.',
  },
  onLine: (line, cause) => `שורה ${line} אינה פתרון. ${cause}`,
  tooLong: (limit) =>
    `פתרון יכול להכיל עד ${number(limit)} תווים, וכאן יש יותר. קחו מ־${SOLVER} רק את המהלכים (${MOVES_ONLY}).`,
  whichSolution: (count) => `זו רשימה של ${number(count)} פתרונות. כתבו את מספר החלוקה של אחד מהם.`,
  clash: (title, asked) => `בפתרון כתוב "${title}", אבל בטופס כתוב "${asked}". תקנו את מה ששגוי.`,
  unknownNotation: (move, text) =>
    `הרישום ${quote(text)}, במהלך ${move}, אינו מוכר כאן, ולכן אי אפשר לבדוק את הפתרון. כתבו מהלך כמו ${leftToRight('3a')} או ${leftToRight('7h')}.`,
  passedOver: (text) =>
    `הטקסט ${quote(text)} לא הובן, והמהלכים שנקראו אינם מנצחים, ולכן אי אפשר לבדוק את הפתרון. כתבו אותו כמהלך, או מחקו אותו.`,
  otherGame: (game) =>
    `המהלכים האלה מנצחים לפי הכללים של ${game}, אבל לא צוין משחק. בחרו במשחק הזה, או כתבו את שמו בשורה מעל המהלכים.`,
  wrongMove: (move, text, cause) => `מהלך ${move}, ${quote(text)}, שגוי. ${cause}`,
  notExposed: (card) => `הקלף ${names.card(card)} אינו בקצה של עמודה.`,
  lostFromStart: 'הפותר מוכיח שלמשחק הזה אין פתרון כלל.',
  lostAt: (move) => `המשחק אבד כבר במהלך ${move}: המהלך חוקי, אבל הפותר מוכיח שאחריו אי אפשר לנצח.`,
  lostBy: (move) => `הפותר מוכיח שאחרי מהלך ${move} המשחק כבר היה אבוד.`,
};
