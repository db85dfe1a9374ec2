import { HOME, type Pile } from '../../../engine/piles.ts';
import { grammarOf } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { and, or } = /* @__PURE__ */ grammarOf('nl');
const place = (pile: Pile): string => (pile === HOME ? 'de basisstapels' : names.pile(pile));

export const board: Messages['board'] = {
  table: 'Tafel',
  tableHelp:
    'Met de pijltjes ga je van kaart naar kaart. Enter pakt een kaart op of legt hem neer. Het vraagteken toont alle toetsen.',
  moves: 'Zetten',
  carry: 'Verplaats tot',
  atATime: 'tegelijk',
  intoEmpty: 'naar lege kolom',
  levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk', expert: 'Meester' },
  par: (moves) => `Par ${moves}`,
  time: 'Tijd',
  controls: 'Knoppen',
  undo: 'Terug',
  redo: 'Vooruit',
  restart: 'Opnieuw',
  newGame: 'Nieuw spel',
  more: 'Meer',
  putDown: 'Leg terug',
  moveTo: (pile) => `Verplaats naar ${place(pile)}`,
  bestMove: 'Speel de beste zet',
  cannotMove: 'Die kaart kan nu nergens heen.',
  stuck: 'Er is geen geldige zet meer. Neem zetten terug of begin opnieuw.',
  stuckFromStart: 'Dit spel heeft vanaf het begin geen geldige zet. Probeer een nieuw spel.',
  keys: {
    title: 'Toetsenbord',
    close: 'Sluiten',
    arrows: 'Van kaart naar kaart',
    enter: 'Oppakken, neerleggen; twee keer voor de beste zet',
    columns: 'Een kolom: vanwaar, dan waarheen; twee keer voor de beste zet',
    cells: 'Een cel',
    home: 'De basisstapels',
    escape: 'De kaart terugleggen',
    hint: 'Hint',
    find: 'Daarna een waarde: toon die vier kaarten',
    list: 'Deze lijst',
  },
  damaged: (moves) =>
    `Deze link is beschadigd of afgekapt. Dit is het spel voor zover het klopt: ${names.moves(moves)}.`,
};

export const narration: Messages['narration'] = {
  canGoTo: (piles) => `kan naar ${or(piles.map(place))}`,
  blocked: ({ ontoCard, intoEmpty }) =>
    `Deze reeks is te lang voor de doorgekruiste stapel. Je kunt ${names.cards(ontoCard)} tegelijk op een kolom leggen${intoEmpty > 0 ? `, en ${intoEmpty} in een lege` : ''}.`,
  moved: ({ card, to, count }) =>
    `${names.card(card)}${count > 1 ? `, een reeks van ${count},` : ''} naar ${place(to)}.`,
  uncovered: (pile, card) => `${names.pile(pile)}: ${card === undefined ? names.empty : names.card(card)}.`,
  wentHome: (cards) =>
    `Naar de basisstapels: ${cards.length > 6 ? names.cards(cards.length) : and(cards.map(names.card))}.`,
  undone: ({ card, from }) => `Teruggenomen: ${names.card(card)} ligt weer in ${names.pile(from)}.`,
  restarted: 'Terug bij het begin.',
  nothingToUndo: 'Er is geen zet om terug te nemen.',
  nothingToRedo: 'Er is geen zet om opnieuw te doen.',
  won: 'Gewonnen!',
  wonIn: (moves) => `Alle 52 kaarten op de basisstapels in ${names.moves(moves)}.`,
  chooseRank: 'Druk nu op een waarde: A, 2 tot en met 9, T (tien), J (boer), Q (vrouw) of K (heer).',
  restartUndone: 'Opnieuw beginnen is teruggenomen.',
};
