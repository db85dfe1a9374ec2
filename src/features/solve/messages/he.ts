import { excerpt, leftToRight } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/he.ts';
import { reading } from '../reading-messages/he.ts';
import { solutions } from '../solution-messages/he.ts';

const SOLVER = leftToRight('fc-solve');

export const editing: Messages['editing'] = {
  place: '{pile}, קלף {row}',
  inDoubt: '{card}, לא ודאי',
  placed: 'על השולחן',
  start: 'בחרו כל קלף למטה, או הקלידו אותו.',
  toPlace: 'נותר להניח: {cards}.',
  missing: 'חסר: {cards}.',
  gap: 'מלאו או הסירו את הרווח ב{pile}.',
  checkMarked: 'בדקו את הקלפים המסומנים. הקישו על שניים כדי להחליף ביניהם.',
  restAreHome: 'כל השאר נחשבים בערימות הבסיס: {cards}.',
  whole: 'הלוח שלם. הקישו על שני קלפים כדי להחליף ביניהם.',
  fits: 'הקלפים האלה מתאימים רק ל{deal}.',
};

export const solve: Messages['solve'] = {
  description:
    'נתקעתם בתוכנה אחרת? שלחו צילום מסך, או סדרו את הקלפים. בדקו אם אפשר לנצח, ועקבו אחרי הדרך החוצה.',
  editor: {
    title: 'סידור לוח',
    titleOfPicture: 'זה הלוח שלכם?',
    type: `הקלידו קלפים, למשל ${leftToRight('7h 10s')}`,
    notPlaced: (text) =>
      `"${leftToRight(excerpt(text))}" לא הונח. בחרו מקום, וכתבו ערך וסדרה באותיות לטיניות, למשל ${leftToRight('7h')}.`,
    palette: 'קלפים להנחה',
    fill: 'השלימו את השאר',
    clear: 'ניקוי',
    insert: 'הוספת רווח',
    remove: 'הסרה',
    confirm: 'כן, פתרו',
    apply: 'החליפו משחק',
    picture: 'התמונה שלכם',
    help: 'הקישו על מקום ואז על קלף, או גררו אליו קלף. באמצע משחק, השמיטו את הקלפים שכבר בערימות הבסיס.',
    otherWays: 'שלחו צילום מסך או טקסט במקום זאת',
  },
  picture: {
    tooManyBytes: (megabytes) =>
      `התמונה גדולה מ־${megabytes} מגהבייט. חתכו אותה לגודל המשחק, או שמרו אותה כ־JPEG.`,
    tooManyPixels: (width, height, millions) =>
      `גודל התמונה ${width} על ${height} פיקסלים, והגבול הוא ${millions} מיליון. חתכו אותה לגודל המשחק.`,
    problems: {
      'picture-format':
        'אי אפשר לקרוא את הקובץ הזה. שלחו צילום מסך מסוג PNG, ‏JPEG או WebP, או לוח כטקסט פשוט בגודל של עד 12 קילובייט.',
      'picture-damaged': 'התמונה פגומה או קטועה. שמרו אותה שוב.',
      'no-table':
        'לא נמצא שולחן פריסל. התמונה צריכה להיות צילום מסך שמראה את כל שמונה העמודות, את התאים ואת ערימות הבסיס.',
    },
  },
  automatic: 'אוטומטי',
  tooLarge: (kilobytes) =>
    `אפשר לשלוח עד ${kilobytes} קילובייט של טקסט בבת אחת. בתיבות מופיע מה שהגיע, וכפתור החזרה בדפדפן יחזיר את כל מה שהקלדתם.`,
  board: {
    title: 'לוח כטקסט',
    label: 'הקלפים',
    help: `עמודה בכל שורה, מהקלף הקבור והלאה, או שורה אחר שורה כמו על השולחן. כתבו ${leftToRight('6H')}, ${leftToRight('10♠')} או ${leftToRight('qd')}. באמצע משחק, הוסיפו שורה כמו ${leftToRight('Freecells: 9H 8S')}. תא ריק מסמנים במקף, ועמודה ריקה בשורה שיש בה רק נקודתיים.`,
    file: 'צילום מסך',
    fileHelp: 'בחרו, גררו לכאן או הדביקו תמונת PNG, ‏JPEG או WebP, או קובץ טקסט. הקובץ נקרא ולא נשמר.',
    readFile: 'קראו את הקובץ',
    reading: 'קוראים…',
    layOut: 'או סדרו את הקלפים בעצמכם',
    edit: 'שינוי הלוח',
    follow: 'עקבו אחרי הפתרון בתוכנה שלכם',
    isThisIt: 'זה הלוח שלכם?',
    isThisItHelp: 'הטקסט משאיר מקום לספק. בדקו את הקלפים, ונפתור את הלוח.',
    comesFrom: (deal) => `המשחק הזה התחיל כ${names.deal(deal)}.`,
    solve: 'פתרו את הלוח',
    read: 'רק הציגו אותו',
    play: 'שחקו בלוח',
    notation: 'הפתרון, בסימון המקובל',
    howRead: 'איך הלוח נקרא',
    recognised: (deal) => `אלה הקלפים של ${names.deal(deal)}.`,
    notRecognised: 'לא זוהתה בו חלוקה ממוספרת, ולכן הלוח מקבל קישור משלו.',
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
