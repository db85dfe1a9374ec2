import type { ErrorWords } from '../explain.ts';
import { namesFrom, type NameWords } from '../names.ts';

export const nameWords: NameWords = {
  locale: 'he',
  ranks: 'אס שתיים שלוש ארבע חמש שש שבע שמונה תשע עשר נסיך מלכה מלך'.split(' '),
  suits: ['תלתן', 'יהלום', 'לב', 'עלה'],
  card: '{rank} {suit}',
  column: 'עמודה {pile}',
  cell: 'תא {pile}',
  home: 'ערימות הבסיס',
  homeAfterTo: 'ערימות הבסיס',
  destination: 'ל{pile}',
  games: { freecell: 'פריסל', bakers: 'המשחק של בייקר', 'eight-off': 'אייט אוף' },
  deal: 'חלוקה {deal}',
  negativeDeal: 'חלוקה \u2066{deal}\u2069',
  noCells: 'בלי תאים',
  cells: { one: 'תא אחד', two: 'שני תאים', other: '# תאים' },
  cards: { one: 'קלף אחד', two: 'שני קלפים', other: '# קלפים' },
  moves: { one: 'מהלך אחד', two: 'שני מהלכים', other: '# מהלכים' },
  empty: 'אין קלפים',
  pastedBoard: 'לוח משלכם',
};

export const names = namesFrom(nameWords);

const sentences: ErrorWords = {
  'already-home': 'הקלף {card} כבר בערימת הבסיס, ומשם אין דרך חזרה.',
  buried: 'הקלף {card} קבור: הקלפים שעליו אינם רצף.',
  'same-pile': 'הקלף {card} כבר נמצא שם.',
  'kings-only': 'הקלף {card} לא יכול לעבור לשם: עמודה ריקה מקבלת רק מלך.',
  'no-such-cell': 'במשחק הזה אין {pile}.',
  'cell-full': 'הקלף {holder} כבר תופס את {pile}.',
  'one-card-only': 'על הקלף {card} מונחים קלפים, ובתא יש מקום לקלף אחד בלבד.',
  'one-card-only-home': 'על הקלף {card} מונחים קלפים, ולערימות הבסיס עולים קלף אחד בכל פעם.',
  'not-next-home': 'הקלף {card} עוד לא יכול לעלות לערימת הבסיס: קודם {next}.',
  'does-not-fit': 'אי אפשר להניח {card} על {onto}. בונים בסדר יורד, אדום ושחור לסירוגין.',
  'does-not-fit-suit': 'אי אפשר להניח {card} על {onto}. בונים בסדר יורד, באותה סדרה.',
  'run-too-long': 'ברצף הזה {count}, ואפשר להעביר לעמודה רק {limitCards}.',
  'run-too-long-empty': 'ברצף הזה {count}, ואפשר להעביר לעמודה ריקה רק {limitCards}.',
  'no-move': 'אין לאן להעביר את הקלף {card}.',
  'none-safe': 'כרגע אין קלף שבטוח להעלות לערימות הבסיס.',
  'game-won': 'המשחק כבר הסתיים בניצחון.',
  'game-too-long': 'משחק מוגבל ל־{limit} הזזות קלפים, וזה כבר יותר. בטלו מהלכים או התחילו מחדש.',
  'empty-pile': 'אין קלפים ב{pile}.',
  'too-few-cards': 'ב{pile} אין {count}.',
  'from-home': 'קלף לא חוזר מערימות הבסיס.',
  'not-notation':
    'מהלך הוא מקור ויעד, כמו \u20663a\u2069 או \u20667h\u2069: עמודה מ־1 עד 8, אות של תא, או h לערימות הבסיס.',
  'bad-written-move': 'מהלך {number}, "\u2066{text}\u2069", שגוי. {reason}',
  'no-written-moves': 'הקלידו קודם מהלכים, למשל \u20663a 32 7b\u2069.',
  'not-a-win': 'אחרי {moves} עדיין אין ניצחון, אף שלא נעשה דבר אסור.',
  'no-card': 'בחרו קודם קלף, ואחר כך לאן להעביר אותו.',
  'no-destination': 'בחרו לאן להעביר את הקלף.',
  'no-action': 'לא נשלח מהלך. בחרו קלף, ואחר כך לאן להעביר אותו.',
  'burst-too-long': 'אפשר לשלוח עד {limit} מהלכים בבת אחת. שלחו אותם בחלקים.',
  'bad-card': '"\u2066{text}\u2069" אינו קלף. קלף נכתב כערך וסדרה, כמו \u20666H\u2069 או TS.',
  'bad-pile': '"\u2066{text}\u2069" אינו שם של ערימה. כתבו 1 עד 8, אות של תא, או h לערימות הבסיס.',
  'bad-control': 'אין בלוח פעולה בשם "\u2066{text}\u2069".',
  'too-many-fields': 'בטופס יכולים להיות עד {limit} שדות.',
  'body-too-large': 'אפשר לשלוח עד {kilobytes} קילובייט בבת אחת. שלחו בחלקים קטנים יותר.',
  'not-a-form': 'הבקשה לא הייתה טופס שאפשר לקרוא. נסו שוב מהדף הזה.',
  'bad-deal':
    '"\u2066{text}\u2069" אינו מספר חלוקה. החלוקות ממוספרות מ־1 עד {lastDeal}, ויש גם \u2066-1\u2069 ו־\u2066-2\u2069.',
  'bad-game': 'אין כאן משחק בשם "\u2066{text}\u2069". המשחקים הם \u2066freecell, bakers, eight-off\u2069.',
  'bad-cells': 'את {game} משחקים עם {min} עד {max} תאים, לא "\u2066{text}\u2069".',
  'bad-cells-fixed': 'את {game} משחקים עם {max} תאים, לא "\u2066{text}\u2069".',
  'bad-board': 'הלוח שבקישור פגום או קטוע. בקשו את הקישור שוב, או בחרו חלוקה.',
  'link-too-long': 'הקישור ארוך מדי: משחק מוגבל ל־{limit} הזזות קלפים. התחילו את החלוקה מחדש.',
};

export const errors = { names, sentences };
