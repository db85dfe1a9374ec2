import { FORMATS } from '../../../ui/format.ts';
import type { Messages } from '../../../server/messages.ts';
import { names } from '../../../ui/game-messages/he.ts';

const { number, plural } = FORMATS.he;

export const records: Messages['records'] = {
  description: 'המשחקים, הניצחונות והרצפים שלכם, בלי הרשמה.',
  empty: 'עוד אין כאן כלום. התוצאות נשמרות מהמהלך הראשון שלכם, בלי הרשמה.',
  outOfReach: 'אין כרגע גישה לתוצאות. דבר לא אבד: נסו שוב בעוד דקה.',
  continueGame: (game, moves) => `המשיכו: ${game} (${names.moves(moves)})`,
  notes: {
    'not-recording': 'המשחק הזה לא נרשם כרגע. המשיכו לשחק: הוא יישמר כשהגישה לתוצאות תחזור.',
    'not-yours': 'המשחק הזה נפתח מקישור, ולכן הוא לא נספר בתוצאות שלכם.',
    repeat: 'הניצחון הזה כבר רשום אצלכם, מהלך אחר מהלך, ולכן הוא לא נספר שוב.',
    pasted: 'לוח מודבק לא נספר בתוצאות שלכם.',
  },
  recorded: {
    none: 'נרשם כניצחון נקי',
    undo: 'נרשם כניצחון עם ביטול מהלכים',
    coach: 'נרשם כניצחון בעזרת הפותר',
  },
  figures: {
    played: { name: 'משחקים', help: 'משחקים שבהם עשיתם מהלך ממצב הפתיחה.' },
    won: { name: 'ניצחונות', help: 'משחקים שבהם כל הקלפים הגיעו לערימות הבסיס.' },
    rate: { name: 'שיעור ניצחונות', help: 'מתוך המשחקים שניצחתם בהם או שעזבתם לטובת משחק אחר.' },
    streak: { name: 'רצף נוכחי', help: 'ניצחונות מכל סוג מאז המשחק האחרון שעזבתם.' },
    bestStreak: { name: 'רצף שיא', help: 'המספר הגדול ביותר של ניצחונות בזה אחר זה.' },
    par: { name: 'מול הפאר', help: 'ממוצע המהלכים מעל הפאר, בניצחונות שיש להם פאר.' },
  },
  kindsOfWin: (clean, undo, coach) =>
    `נקיים: ${number(clean)}, עם ביטול: ${number(undo)}, בעזרת הפותר: ${number(coach)}.`,
  classics: (won, total) => `ניצחתם ב־${number(won)} מתוך ${number(total)} החלוקות המקוריות`,
  nextClassic: (deal) => `הבאה בתור: ${names.deal(deal)}`,
  recent: {
    title: 'משחקים אחרונים',
    won: { none: 'ניצחון נקי', undo: 'ניצחון עם ביטול', coach: 'ניצחון עם עזרה' },
    lost: 'נעזב',
    playing: 'לא הסתיים',
    length: (moves, par) => names.moves(moves) + (par === null ? '' : `, פאר ${par}`),
    resume: 'המשיכו',
    replay: 'צפייה חוזרת',
    again: 'שחקו שוב',
  },
  transfer: {
    title: 'במכשיר אחר',
    show: 'הצגת הקוד הסודי שלי',
    keepSecret: 'הקלידו את הקוד הזה במכשיר האחר. מי שמחזיק בו יכול לקרוא ולמחוק את התוצאות שלכם.',
    label: 'הקוד מהמכשיר האחר',
    join: 'עברו לתוצאות האלה',
    help: 'המשחקים מהמכשיר הזה יצורפו אליהן, ומעכשיו לשני המכשירים יהיו אותן תוצאות.',
    wrongLength: (length, expected) => `בקוד יש ${expected} אותיות וספרות, ובזה שהוקלד יש ${number(length)}.`,
    wrongCharacter: (character) => `בקוד יש רק אותיות לטיניות וספרות, ולכן „${character}” לא יכול להופיע בו.`,
    unknown: 'אין תוצאות עם הקוד הזה. השוו אותו לקוד שבמכשיר האחר.',
  },
  data: {
    title: 'הנתונים שלכם',
    json: 'ייצוא ל־JSON',
    csv: 'ייצוא ל־CSV',
    delete: 'מחיקת הכול',
    warning: 'כל המשחקים שלכם יימחקו, בכל מכשיר שחולק את התוצאות האלה. אי אפשר לבטל את המחיקה.',
    confirm: 'כן, למחוק את התוצאות שלי',
    privacy: 'מה נשמר, ולמה',
  },
  done: { deleted: 'התוצאות שלכם נמחקו.', joined: 'המכשיר הזה חולק עכשיו את אותן תוצאות.' },
  problems: {
    'no-action': 'בבקשה לא נאמר מה לעשות, ולכן דבר לא השתנה.',
    'not-done': 'מאגר התוצאות לא ענה, וייתכן שהפעולה לא בוצעה. נסו שוב בעוד דקה.',
  },
  daily: {
    title: 'החלוקה היומית',
    calendar: 'חלוקות יומיות',
    intro: 'חלוקה אחת בכל יום, זהה לכולם, ותמיד אפשר לנצח בה. היום מתחלף בחצות לפי שעון UTC.',
    noSuchDay: (first) => `אין חלוקה לתאריך הזה. יש חלוקות יומיות מ־${first} ועד היום.`,
    play: (deal) => `שחקו את ${names.deal(deal)}`,
    run: { name: 'הרצף שלכם', help: 'ימים רצופים שבהם ניצחתם בחלוקה של אותו יום.' },
    bestRun: { name: 'רצף שיא', help: 'הרצף הארוך ביותר שהיה לכם.' },
    runOf: (days) =>
      `הרצף שלכם בחלוקה היומית: ${plural(days, { one: 'יום אחד', two: 'יומיים', other: '# ימים' })}`,
    won: { 'on-the-day': 'ניצחון באותו יום', later: 'ניצחון ביום אחר' },
    earlier: 'החודש הקודם',
    later: 'החודש הבא',
    yourBest: (moves, par) =>
      `הניצחון הקצר ביותר שלכם: ${names.moves(moves)}.${par === undefined ? '' : ` הפאר הוא ${par}.`}`,
    you: (moves) => `אתם ${moves}`,
    par: (moves) => `פאר ${moves}`,
    axis: 'מהלכים',
    nobodyElse: 'איש מלבדכם לא ניצח בה באותו יום בלי הפותר.',
    compared: (slower, winners) =>
      `${plural(winners, { one: 'עוד שחקן אחד ניצח', two: 'עוד שני שחקנים ניצחו', other: 'עוד # שחקנים ניצחו' })} בה באותו יום בלי הפותר. נזקקו ליותר מהלכים מכם: ${number(slower)}.`,
  },
};
