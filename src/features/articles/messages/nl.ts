import type { Pile } from '../../../engine/piles.ts';
import { capitalise, FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const toPile = (pile: Pile): string => `naar ${names.pile(pile)}`;

export const articles: Messages['articles'] = {
  contents: 'Op deze pagina',
  readNext: (page) => `Lees verder: ${page}`,
  learn: 'Nog nooit gespeeld? Leer het in vijf minuten',
  playFromHere: 'Speel vanaf hier',
  task: {
    title: 'Probeer het zelf',
    description: 'Een voorbeeld uit een artikel, met een opdracht om te spelen.',
    prefaces: {
      beforeLoss: 'Daarna valt er niets meer te redden, dus dit is de stelling ervoor.',
      beforeStuck: 'Dit is het spel vóór die vijf zetten.',
      noWin: 'Dit spel is niet te winnen, maar zo ver kun je komen.',
    },
    goals: {
      carry: (cards, to) => `Verplaats ${cards} naar ${names.pile(to)}`,
      cell: (card) => `Parkeer ${card} in een cel`,
      home: (card) => `Krijg ${card} op de basisstapel`,
      uncover: (card) => `Maak ${card} vrij`,
      'empty-column': 'Maak een kolom leeg',
      finish: 'Win het spel vanaf hier',
    },
    sentence: (aim, within) => `${aim}${within ? `, in ${names.moves(within)}` : ''}.`,
    met: 'Goed zo, gelukt.',
    missed: 'Je zetten zijn op. Neem er een terug, of probeer het opnieuw.',
    back: 'Terug naar het artikel',
    again: 'Probeer opnieuw',
    playOn: 'Speel verder',
    close: 'Sluiten',
  },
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
