import { names } from '../../../ui/game-messages/nl.ts';

export const deals: Messages['deals'] = {
  description: (title) => `${title}: de kaarten, of het te winnen is, de par en het kleinste aantal cellen.`,
  play: 'Speel dit spel',
  notSurveyed:
    'Dit spel valt buiten ons onderzoek. De oplosser kan het nu uitzoeken, meestal binnen een paar seconden.',
  workOut: 'Zoek het uit',
  findFewest: 'Zoek het minimum aan cellen',
  best: {
    title: 'Jouw beste',
    note: (moves) => `Jouw beste: ${names.moves(moves)}.`,
    replay: 'Terugkijken',
  },
  par: 'Par',
  parHelp: (cells) => `De kortste oplossing die we kennen, met ${names.cells(cells)}.`,
  provedPar: 'Bewezen par',
  provedParHelp: (cells) =>
    `Beter kan niet: het is bewezen dat geen oplossing met ${names.cells(cells)} korter is.`,
  parAtLeast: (moves) => `Het is bewezen dat het niet in minder dan ${names.moves(moves)} kan.`,
  difficulty: 'Moeilijkheid',
  difficultyHelp: 'Hoe meer cellen een spel vraagt, hoe moeilijker het is.',
  fewestCells: 'Minimum aan cellen',
  fewestProved: 'Het is bewezen dat het met minder niet kan.',
  fewestOpen: 'Of het met één cel minder kan, is onbeslist.',
  needsNoCells: 'Een zeldzaam spel: aan de kolommen heb je genoeg.',
  tryFewer: 'Probeer het met minder cellen',
  tryOther: 'Probeer het met een ander aantal cellen',
  withCells: { winnable: 'te winnen', unwinnable: 'onmogelijk', unknown: 'onbekend' },
  another: 'Een ander spel',
  lookUp: 'Zoek op',
  inGame: (game) => `Deze kaarten in ${game}`,
  aboutNumbers: 'Zo werken spelnummers',
  famous: {
    1: 'Het eerste van de 32.000 spellen uit Windows, en een goede proef of een ander programma net zo schudt als dit.',
    617: 'Het voorbeeld uit ons artikel over spelnummers: in Windows en veel andere programma’s liggen de kaarten net zo.',
    982: 'Met twee cellen is dit voor een oplosser een van de lastigste van de eerste 32.000 spellen.',
    1941: 'Een valkuil voor wie haast heeft: speel je elke kaart weg zodra het kan, dan red je het niet met vier cellen.',
    11982:
      'Het enige van de oorspronkelijke 32.000 spellen dat meer dan vier cellen nodig heeft. In 1995 hadden de vrijwilligers van het Internet FreeCell Project alle andere gewonnen. Met een vijfde cel lukt het wel.',
    98714:
      'Net als spel 1941 gaat dit spel met vier cellen verloren als je elke kaart wegspeelt zodra het kan.',
    254076: 'Freecell Solver noemde dit spel ooit ten onrechte onmogelijk met vier cellen.',
  },
  stacked:
    'Windows verstopte twee spellen achter een negatief nummer. Ze zijn niet geschud, maar zo gelegd dat vier cellen niet genoeg zijn.',
  oneOfEight: 'Een van de acht spellen uit het eerste miljoen die meer dan vier cellen nodig hebben.',
};
