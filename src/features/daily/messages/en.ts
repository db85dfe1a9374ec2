import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { number, plural } = FORMATS.en;

export const daily = {
  title: 'The daily deal',
  today: 'Today’s deal',
  calendar: 'Daily deals',
  intro: 'One deal a day, the same for everyone, and always winnable. A new day starts at midnight UTC.',
  noSuchDay: (first: string): string =>
    `There is no deal for that date. The daily deals run from ${first} to today.`,
  play: (deal: number): string => `Play ${names.deal(deal)}`,
  streak: { name: 'Daily streak', help: 'Days in a row on which you won that day’s deal.' },
  bestStreak: { name: 'Best streak', help: 'The most days in a row that you have had.' },
  won: { 'on-the-day': 'won on the day', later: 'won on another day' },
  earlier: 'Previous month',
  later: 'Next month',
  yourBest: (moves: number, par: number | undefined): string =>
    `Your best win took ${names.moves(moves)}.${par === undefined ? '' : ` Par is ${par}.`}`,
  shareResult: 'Your result, to paste into a chat',
  result: (moves: number, par: number | undefined): string =>
    `Won in ${names.moves(moves)}${par === undefined ? '' : `, par ${par}`}`,
  you: (moves: number): string => `You ${moves}`,
  par: (moves: number): string => `Par ${moves}`,
  axis: 'moves',
  nobodyElse: 'Nobody else has won it on its day without help.',
  compared: (slower: number, winners: number): string =>
    `${plural(winners, { one: '# other player', other: '# other players' })} won it on its day without help; ${number(slower)} needed more moves than you.`,
};

declare global {
  interface Messages {
    readonly daily: typeof daily;
  }
}
