import { leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';
import { reading } from '../reading-messages/he.ts';
import { solutions } from '../solution-messages/he.ts';

const SOLVER = leftToRight('fc-solve');

export const solve: Messages['solve'] = {
  description:
    'הדביקו לוח מתוכנה אחרת, או הקלידו לוח מחפיסה אמיתית. בדקו אם אפשר לנצח בו, צפו בפתרון או שחקו בו כאן.',
  automatic: 'אוטומטי',
  tooLarge: (kilobytes) =>
    `אפשר לשלוח עד ${kilobytes} קילובייט בבת אחת. לוח הוא טקסט קצר ולא תמונה. בתיבות מופיע מה שהגיע, וכפתור החזרה בדפדפן יחזיר את כל מה שהקלדתם.`,
  board: {
    title: 'לוח',
    label: 'הקלפים',
    help: `עמודה בכל שורה, מהקלף הקבור והלאה, או שורה אחר שורה כמו על השולחן. כתבו ${leftToRight('6H')}, ${leftToRight('10♠')} או ${leftToRight('qd')}. באמצע משחק, הוסיפו שורה כמו ${leftToRight('Freecells: 9H 8S')}. תא ריק מסמנים במקף, ועמודה ריקה בשורה שיש בה רק נקודתיים.`,
    file: 'או קובץ טקסט, במקום התיבה',
    solve: 'פתרו את הלוח',
    read: 'רק הציגו אותו',
    play: 'שחקו בלוח',
    notation: 'הפתרון, בסימון המקובל',
    howRead: 'איך הלוח נקרא',
    recognised: (deal) => `אלה הקלפים של ${names.deal(deal)}.`,
    notRecognised: 'אף אחת ממיליון החלוקות הראשונות לא נפתחת כך, ולכן הלוח מקבל קישור משלו.',
    which: 'איזה מהלוחות האלה הוא שלכם?',
    whichHelp: 'הטקסט מתאים ליותר ממשחק אחד, ולא נאמר בו לאיזה. בחרו לוח, ונפתור אותו.',
    thisOne: 'הלוח הזה',
    displaced: 'הקובץ החליף את מה שהקלדתם:',
  },
  solution: {
    title: 'צפייה בפתרון',
    label: 'המהלכים',
    help: `בסימון המקובל כותבים מאיפה ולאן: עמודות 1 עד 8, תאים a עד d, והאות h לערימות הבסיס. אפשר גם להדביק את המהלכים כפי ש־${SOLVER} מדפיס אותם.`,
    dealOrBoard: 'מספר חלוקה, או ריק בשביל הלוח שלכם',
    watch: 'צפו במהלכים',
    watchLegal: 'צפו במהלכים עד המקום שבו הם נעצרים',
  },
  reading,
  solutions,
};
