import { excerpt, grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';
import type { SolutionMessages } from '../solution-report.ts';

const { number } = grammarOf('nl');

export const solutions: SolutionMessages = {
  problems: {
    'which-deal': 'Bij welk spel horen deze zetten? Geef het nummer, of laat eerst het bord lezen.',
    'no-moves-printed':
      'In deze uitvoer van fc-solve staan stellingen, maar geen zetten. Start het opnieuw met -m -snx.',
    'not-solved': 'Volgens deze uitvoer vond fc-solve geen oplossing, dus er valt niets te bekijken.',
    'bad-json': 'Het is geen geldige JSON.',
    'no-move-list': 'De lijst "moves" ontbreekt.',
    'bad-quotes': 'Een aanhalingsteken wordt niet gesloten.',
    'no-deal-number': 'Het spelnummer ontbreekt.',
    'no-empty-cell': 'Er is geen cel vrij.',
    'no-empty-column': 'Er is geen kolom leeg.',
  },
  onLine: (line, cause) => `Regel ${line} is geen oplossing. ${cause}`,
  tooLong: (limit) =>
    `Een oplossing mag ${number(limit)} tekens lang zijn, en deze is langer. Neem van fc-solve alleen de zetten (-m -snx).`,
  whichSolution: (count) =>
    `Dit is een lijst van ${number(count)} oplossingen. Geef het spelnummer van een ervan.`,
  clash: (title, asked) =>
    `In de oplossing staat ‘${title}’, maar in het formulier ‘${asked}’. Pas aan wat niet klopt.`,
  unknownNotation: (move, text) =>
    `De notatie van ‘${excerpt(text)}’, bij zet ${move}, is hier niet bekend, dus de oplossing is niet te controleren. Schrijf een zet als 3a of 7h, of als ‘6S naar cel’.`,
  passedOver: (text) =>
    `‘${excerpt(text)}’ is niet begrepen, en de gelezen zetten winnen niet, dus de oplossing is niet te controleren. Schrijf het als een zet, of haal het weg.`,
  otherGame: (game) =>
    `Deze zetten winnen volgens de regels van ${game}, maar er is geen spel genoemd. Kies dat spel, of noem het op een regel boven de zetten.`,
  wrongMove: (move, text, cause) => `Zet ${move}, ‘${excerpt(text)}’, klopt niet. ${cause}`,
  notExposed: (card) => `${names.card(card)} ligt niet aan het eind van een kolom.`,
  lostFromStart: 'De oplosser bewijst dat dit spel helemaal niet te winnen is.',
  lostAt: (move) =>
    `Het spel ging al verloren bij zet ${move}: die mag, maar de oplosser bewijst dat winnen daarna niet meer kan.`,
  lostBy: (move) => `De oplosser bewijst dat het spel na zet ${move} al verloren was.`,
};
