import { names } from '../../../ui/game-messages/en.ts';

export const deals = {
  description: (title: string): string =>
    `${title}: the layout, whether it can be won, its par and the fewest cells that it needs.`,
  play: 'Play this deal',
  notSurveyed:
    'This deal is beyond our survey. The solver can work it out now, usually within a few seconds.',
  workOut: 'Work it out',
  findFewest: 'Find the fewest cells',
  best: {
    title: 'Your best',
    note: (moves: number): string => `Your best: ${names.moves(moves)}.`,
    replay: 'Watch it again',
  },
  par: 'Par',
  parHelp: (cells: number): string => `The shortest win that we know, with ${names.cells(cells)}.`,
  provedPar: 'Proved par',
  provedParHelp: (cells: number): string =>
    `Nobody can do better: it is proved that no win with ${names.cells(cells)} is shorter.`,
  parAtLeast: (moves: number): string => `It is proved that none has fewer than ${names.moves(moves)}.`,
  difficulty: 'Difficulty',
  difficultyHelp: 'The more cells a deal needs, the harder it is.',
  fewestCells: 'Fewest cells',
  fewestProved: 'With fewer, it is proved that there is no win.',
  fewestOpen: 'Whether one fewer is enough is undecided.',
  needsNoCells: 'A rare deal: it can be won with the columns alone.',
  tryFewer: 'Try it with fewer cells',
  tryOther: 'Try it with another number of cells',
  withCells: { winnable: 'can be won', unwinnable: 'impossible', unknown: 'not known' },
  another: 'Another deal',
  lookUp: 'Look it up',
  inGame: (game: string): string => `These cards in ${game}`,
  aboutNumbers: 'How deal numbers work',
  famous: {
    1: 'The first of the 32,000 deals of the Windows game, and a good place to check that another program shuffles as this one does.',
    617: 'The example in our article on deal numbers: these same cards lie here in Windows and in many other programs.',
    982: 'With two cells, this is among the hardest of the first 32,000 deals for a solver to decide.',
    1941: 'A trap for the hasty: send home every card that can go, and four cells no longer win this deal.',
    11982:
      'The only one of the original 32,000 deals that needs more than four cells. By 1995 the volunteers of the Internet FreeCell Project had won all the others. A fifth cell is enough.',
    98714: 'Like deal 1941, this one is lost with four cells if every card goes home as soon as it can.',
    254076: 'Freecell Solver once called this deal impossible with four cells, by mistake.',
  },
  stacked:
    'Windows hid two deals behind negative numbers. They are not shuffled, but stacked so that four cells win neither.',
  oneOfEight: 'One of only eight deals in the first million that need more than four cells.',
};

declare global {
  interface Messages {
    readonly deals: typeof deals;
  }
}
