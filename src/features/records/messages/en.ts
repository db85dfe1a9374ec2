import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number, plural } = FORMATS.en;

export const records = {
  outOfReach: 'The records cannot be reached just now. Nothing is lost: please try again in a minute.',
  continueGame: (game: string, moves: number): string => `Continue ${game} (${names.moves(moves)})`,
  classics: (won: number, total: number): string =>
    `${number(won)} of the ${number(total)} classic deals won`,
  nextDeal: (deal: number): string => `Next: ${names.deal(deal)}`,
  streakLine: (streak: number, best: number): string => `Streak ${number(streak)}, best ${number(best)}`,
  notes: {
    'not-recording':
      'This game is not being recorded just now. Play on: it is saved when the records are back.',
    'not-kept': 'Too many games are waiting to be saved just now, so this one may not reach your record.',
    'not-yours': 'This game came from a link, so it does not count for your record.',
    repeat: 'Your record already has this win, move for move, so it does not count again.',
    rationed:
      'Too many new players have started from your network this hour. Play on: this game is saved later.',
    'given-up': 'You gave this game up. Winning it counts as a new win, but does not mend the streak.',
    'no-cookies': 'This game is not recorded, because this browser does not keep the site’s cookie.',
    deleted: 'Your record was deleted after this game began, so it is not recorded.',
    pasted: 'A pasted board does not count for your record.',
  },
  streakShort: 'Streak',
  bestShort: (best: number): string => `best ${number(best)}`,
  cleanShort: (clean: number): string => `clean ${number(clean)}`,
  helped: 'with help',
  withUndo: 'with undo',
  giveUp: {
    button: 'Give up',
    question: 'Give up this game?',
    confirm: 'Yes, give up',
    cancel: 'Play on',
    free: 'It stays in your record as given up. To come back to it later, just start another.',
    unknown: 'It stays in your record as given up, and ends any streak that you have.',
    cost: (streak: number, hasWaiting: boolean): string =>
      streak > 0
        ? `Giving up ends your streak of ${number(streak)}${hasWaiting ? ', and the wins that wait from before this game' : ''}.`
        : 'Giving up costs the wins that wait from before this game.',
  },
  waitingWins: {
    lead: (streak: number, waiting: number, deal: number): string =>
      `Streak ${number(streak)}. ${waiting === 1 ? 'One more win waits' : `Another ${number(waiting)} wins wait`} on ${names.deal(deal)}:`,
    goOn: 'go on',
    or: ', or ',
    giveUp: 'give up',
    cost: (streak: number): string => ` and lose the first ${number(streak)}.`,
  },
  wonBefore: 'You had won this deal before, so it adds nothing to your streak.',
  won: { none: 'Won clean', undo: 'Won with undo', coach: 'Won with help' },
  dailyStreak: (days: number): string =>
    `Your daily streak: ${plural(days, { one: '# day', other: '# days' })}`,
  waiting:
    'Some games on this device have not reached the record yet. They are kept, and will be sent again.',
  winWaiting: 'This win is kept on this device, and goes to your record when the server can be reached.',
};

declare global {
  interface Messages {
    readonly records: typeof records;
  }
}
