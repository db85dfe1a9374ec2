import type { Card } from '../../../engine/cards.ts';
import { grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/en.ts';

const { and, plural } = grammarOf('en');

export const analysis = {
  title: 'Analysis',
  description: (game: string): string => `${game}, move by move: what wins, what loses, and what is shorter.`,
  analyse: 'Analyse the game',
  invitation:
    'The solver shows which moves win, where a game was lost, and where it could have been shorter.',
  countsAsHelp: 'If you are still playing this deal, that counts as help.',
  states: { won: 'Won', stuck: 'Lost: no move is left' },
  winnableIn: (moves: number, isProved: boolean): string =>
    `${isProved ? 'Shortest win' : 'Shortest known'}: ${names.moves(moves)}`,
  verdicts: { winnable: 'Winnable', unwinnable: 'Lost', unknown: 'Unknown', undecided: 'Not known yet' },
  strip: 'The game from start to end. The height of the green is the length of the shortest win known.',
  legend: { winnable: 'Moves to win', detour: 'Detour', lost: 'Lost', unknown: 'Unknown' },
  soFar: (done: number, positions: number, decided: number, moves: number): string =>
    `Known so far: ${done} of ${positions} positions, and ${decided} of ${moves} moves from here.`,
  searchOn: 'Search further',

  wonIn: (moves: number): string => `Won in ${names.moves(moves)}.`,
  against: (moves: number, best: number): string =>
    best < moves ? `It can be done in ${best}.` : 'The solver found nothing shorter.',
  winnableDeal: 'This can be won.',
  stillWinnable: (move: number): string => `After move ${move}, the game can still be won.`,
  searching: 'Whether the game can still be won is not known yet.',
  lostBySoFar: (move: number): string =>
    `The game was lost by move ${move}. The losing move is not known yet.`,
  cost: {
    neverHome: 'These can never go home:',
    mostHome: (cards: number): string =>
      cards === 0
        ? 'Whatever is played next, no more cards can go home.'
        : `Whatever is played next, at most ${plural(cards, { one: 'one more card', other: '# more cards' })} can go home.`,
    endsWithin: (moves: number): string =>
      moves === 0 ? 'No move is left.' : `Every line runs out within ${names.moves(moves)}.`,
    unknown: 'The loss is proved, but too many positions follow to tell which cards are stuck.',
  },
  beforeMove: (move: number): string => `Go to before move ${move}`,
  showBetter: 'Show the better line',
  tryIt: 'Try it yourself',
  more: 'More about this game',
  practise: 'Practise your mistakes',
  keepsWin: 'This keeps the win',
  detour: (first: number, last: number, lost: number): string =>
    `${first >= last ? `Move ${last}` : `Moves ${first} to ${last}`}: ${names.moves(lost)} wasted`,
  detourText: (before: number, after: number): string =>
    `The shortest win found took ${names.moves(before)} before, and ${after} after.`,
  circle: 'These moves lead back to where they began.',
  movedOften: (card: Card, times: number): string => `The ${names.card(card)} was moved ${times} times.`,
  shorterWay: 'The shorter way',
  watch: 'Watch',

  options: 'Moves from here',
  tryOne: 'Choose one, or move a card, to try a line of your own.',
  tally: (moves: number, winning: number, losing: number): string => {
    if (losing === moves) return 'Nothing wins from here.';
    if (winning === moves) return moves === 1 ? 'The only move keeps the win.' : 'Every move keeps the win.';
    const unknown = moves - winning - losing;
    return `Of ${names.moves(moves)}, ${and(
      [
        winning > 0 && plural(winning, { one: '# keeps the win', other: '# keep the win' }),
        losing > 0 && plural(losing, { one: '# loses', other: '# lose' }),
        unknown > 0 && plural(unknown, { one: '# is undecided', other: '# are undecided' }),
      ].filter((part) => part !== false),
    )}.`;
  },
  winsIn: (moves: number): string => (moves === 0 ? 'wins' : `wins in ${moves}`),
  outcomes: { winnable: 'wins', unwinnable: 'loses', unknown: 'unknown', undecided: 'undecided' },
  played: 'played',
  home: 'home',
  playOn: 'Play on',
  moves: 'The game',
  noMoves: 'No move has been played.',
  sideLine: 'Side line',
  backToGame: 'Back to the game',
  earlier: 'Earlier moves',
  later: 'Later moves',
};

/** Plain text, because the page carries it to the script. */
export const places = {
  atStart: 'The start',
  after: 'After move {move} of {total}',
  sideLine: 'Side line, move {move}',
};

declare global {
  interface Messages {
    readonly places: typeof places;
    readonly analysis: typeof analysis;
  }
}
