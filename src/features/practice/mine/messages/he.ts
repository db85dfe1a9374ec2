import { FORMATS } from '../../../../ui/format.ts';

const { number, plural } = FORMATS.he;

export const mine: Messages['mine'] = {
  title: 'הטעויות שלי',
  intro: 'כל מהלך שהפסיד לכם משחק הופך לחידה. היא חוזרת אחרי יום, אחרי שלושה ימים ואחרי שבוע.',
  due: (count) =>
    plural(count, { one: 'טעות אחת לתרגול', two: 'שתי טעויות לתרגול', other: '# טעויות לתרגול' }),
  none: 'אין כרגע מה לתרגל.',
  later: (count, date) => `טעויות שיחזרו בהמשך: ${number(count)}. הראשונה ב־${date}.`,
  learnt: (count) => `טעויות שלמדתם: ${number(count)}.`,
  start: 'לתרגול',
  find: 'חיפוש במשחקים האחרונים שלי',
  findHelp: (games) =>
    `החיפוש עובר על ${games} המשחקים האחרונים שוויתרתם עליהם, ואינו נחשב לעזרה. מהלך מפסיד שביטלתם נשמר כשמנתחים אותו.`,
  progress: (done, total) => `נבדקו ${done} מתוך ${total} משחקים.`,
  goOn: 'המשך החיפוש',
  found: (count) => (count === 0 ? 'לא נמצאה טעות חדשה.' : `טעויות חדשות שנמצאו: ${number(count)}.`),
  task: 'מצאו מהלך ששומר על הניצחון.',
  source: (game, move) => `המשחק שלכם: ${game}, מהלך ${move}`,
  comesBack: (days) => `החידה תחזור בעוד ${plural(days, { one: 'יום', two: 'יומיים', other: '# ימים' })}.`,
  isLearnt: 'פתרתם אותה בכל פעם, ולכן היא לא תחזור.',
  notKept: 'אין כרגע גישה לתוצאות, ולכן החידה עוד תחזור.',
  undecided: 'קשה לומר.',
  undecidedHelp: 'הפותר לא מצא ניצחון אחרי המהלך הזה, וגם לא הוכחה שאין כזה. נסו מהלך אחר.',
  next: 'לטעות הבאה',
  all: 'טעויות',
  trend: {
    title: 'משתפרים?',
    months: 'מהלכים מעל היעד בניצחונות בלי עזרה, לפי חודש',
    commonest: (kind, count, total) => `הטעות הנפוצה ביותר שלכם היא ${kind}: ${count} מתוך ${total}.`,
  },
};
