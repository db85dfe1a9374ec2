import { FORMATS } from '../../../ui/format.ts';

const { number } = FORMATS.he;

export const exported: Messages['exported'] = {
  lacks: 'בזמן הייצוא חלק מהמהלכים עוד לא נשמרו. ייצאו שוב מאוחר יותר כדי לקבל את הכול.',
  load: {
    title: 'טעינת קובץ ייצוא',
    label: 'קובץ JSON שיוצא מהאתר הזה או מאתר כמוהו',
    button: 'טענו משחקים',
    help: (games, megabytes) =>
      `כל משחק נבדק מהלך אחר מהלך לפני שהוא נספר, ואף אחד לא נוסף פעמיים. עד ${number(games)} משחקים ועד ${megabytes} מגה־בייט.`,
    done: (added, known) =>
      `משחקים שנטענו: ${number(added)}.${known > 0 ? ` משחקים שכבר היו בתוצאות: ${number(known)}.` : ''}`,
    'not-json': 'דבר לא נטען: הקובץ אינו JSON בקידוד UTF-8, או שהוא קטוע. בחרו את קובץ ה־JSON ולא את ה־CSV.',
    'too-complex': 'דבר לא נטען: קריאת הקובץ דורשת הרבה יותר זיכרון מכל קובץ ייצוא.',
    'no-games': 'דבר לא נטען: אין בקובץ משחקים תחת "games".',
    puzzlesDone: (count) => `חידות פתורות שנוספו: ${number(count)}.`,
    badPuzzles: (limit) =>
      `דבר לא נטען: השדה "puzzles" צריך להיות רשימה של עד ${number(limit)} חידות, לכל אחת שם תחת "puzzle" וזמן תחת "solved".`,
    badMistakes: (limit) =>
      `דבר לא נטען: השדה "mistakes" צריך להיות רשימה של עד ${number(limit)} טעויות, כפי שהן נכתבות בקובץ ייצוא.`,
    tooMany: (limit) => `דבר לא נטען: קובץ יכול להכיל עד ${number(limit)} משחקים.`,
    tooLarge: (megabytes) => `דבר לא נטען: גודל הקובץ מוגבל ל־${megabytes} מגה־בייט.`,
    inGame: (game, field, fault) => `דבר לא נטען: במשחק ${number(game)} בקובץ, השדה "${field}" ${fault}.`,
    faults: {
      missing: 'חסר',
      invalid: 'מכיל ערך שלא ייתכן בקובץ ייצוא',
      future: 'מציין זמן עתידי',
      illegal: 'מכיל מהלך שאי אפשר לבצע',
      contradicts: 'אינו תואם את הקישור או את התוצאה של המשחק',
    },
  },
};
