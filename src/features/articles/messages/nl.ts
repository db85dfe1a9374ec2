import type { Pile } from '../../../engine/piles.ts';
import { capitalise, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const toPile = (pile: Pile): string => `naar ${names.pile(pile)}`;

export const articles: Messages['articles'] = {
  contents: 'Op deze pagina',
  readNext: (page) => `Lees verder: ${page}`,
  playFromHere: 'Speel vanaf hier',
  claims: { legal: 'Dit mag', illegal: 'Dit mag niet', wins: 'Houdt de winst vast', loses: 'Verliest' },
  toPile,
  move: (cards, to) => `${capitalise(FORMATS.nl.and(cards.map(names.card)))} ${toPile(to)}.`,
  done: 'Klaar',
  carry: {
    cells: 'Vrije cellen',
    columns: 'Lege kolommen',
    calculate: 'Bereken',
    ontoCard: 'Op een kaart',
    intoEmpty: 'Naar een lege kolom',
    anyRun: 'Genoeg voor elke reeks',
    outOfRange: (field, most) => `${field}: kies een heel getal van 0 tot en met ${most}.`,
  },
  shuffle: { card: 'Kaart', drawn: 'Getrokken getal', left: 'Kaarten over', place: 'Plaats' },
  survey: {
    won: 'Gewonnen',
    lost: 'Verloren',
    unknown: 'Onbeslist',
    deal: 'Spel',
    deals: 'Spellen',
    share: 'Aandeel',
    cells: 'Cellen',
    fewestCells: 'Cellen nodig',
    // The soft hyphen lets four columns fit the narrowest phone.
    published: 'Gepubli\u00adceerd',
    par: 'Par',
    cover: 'Kaarten op de azen en tweeën',
    game: 'Variant',
    margin: 'Marge',
    winRates: 'Winstpercentages',
    ofSample: (size, margin) => `van een steekproef van ${size} spellen (marge ${margin})`,
    asTable: 'Toon als tabel',
  },
};
