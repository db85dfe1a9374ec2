import { MAX_CELLS } from '../../../../engine/rules.ts';
import { FORMATS } from '../../../../ui/format.ts';

const { number, or, plural } = FORMATS.en;

export const finder = {
  intro:
    'Choose your next deal by the fewest cells that win it, by its par, or by whether you have played it.',
  labels: {
    game: 'Game',
    fewest: 'Fewest cells',
    'par-from': 'Par from',
    'par-to': 'Par up to',
    proof: 'Proof of par',
    from: 'From deal',
    to: 'Up to deal',
    state: 'Your result',
    sort: 'Order',
  },
  any: 'Any',
  atMost: (cells: number): string => `${cells} or fewer`,
  atLeast: (cells: number): string => `${cells} or more`,
  between: (from: number, to: number): string => `${from} to ${to}`,
  proofs: { proved: 'Proved', unproved: 'Best known' },
  proved: 'proved',
  states: { new: 'Not played', won: 'Won', lost: 'Given up' },
  sorts: {
    deal: 'By number',
    par: 'Lowest par',
    '-par': 'Highest par',
    fewest: 'Fewest cells',
    '-fewest': 'Most cells',
  },
  find: 'Find deals',
  random: 'Play one at random',
  clear: 'Clear the filters',
  found: (count: number): string =>
    count === 0 ? 'No deals' : plural(count, { one: '# deal', other: '# deals' }),
  widen: 'No deal passes all of these filters. Widen a range, or leave a filter out.',
  deal: 'Deal',
  play: 'Play',
  playDeal: (deal: number): string => `Play deal ${deal}`,
  pages: 'Pages of deals',
  previous: 'Previous',
  next: 'Next',
  recordDown: 'Your record cannot be read just now, so your results are not shown.',
  stateIgnored:
    'Your record cannot be read just now, so this list is not filtered by your result. Try again in a moment.',
  notSearched: 'Check the filters',
  mendFields: 'Nothing was searched. Correct what is marked in the form, and try again.',
  faults: {
    choice: (text: string, choices: readonly string[]): string =>
      `“${text}” is not a choice here. Pick from the list, or write ${or(choices)} in the address.`,
    cells: (text: string): string => `“${text}” is not a number of cells from 0 to ${MAX_CELLS}.`,
    par: (text: string): string => `“${text}” is not a par. Type a number of moves, like 30.`,
    deal: (text: string): string => `“${text}” is not a deal in our survey. Type a number, like 617.`,
    page: (text: string): string => `“${text}” is not a page number. Press “Find deals” for the first page.`,
    beyond: (last: number): string => `Our survey of this game ends at deal ${number(last)}.`,
  },
};

declare global {
  interface Messages {
    readonly finder: typeof finder;
  }
}
