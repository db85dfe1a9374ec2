import { names } from '../../../ui/game-messages/nl.ts';

export const analysis: Messages['analysis'] = {
  title: 'Analyse',
  description: (game) => `${game}, zet voor zet: wat wint, wat verliest en wat korter kan.`,
  analyse: 'Analyseer de partij',
  invitation: 'De oplosser laat zien welke zetten winnen, waar het misging en waar het korter had gekund.',
  countsAsHelp: 'Ben je nog met dit spel bezig, dan telt dat als hulp.',
  states: { won: 'Gewonnen', stuck: 'Verloren: geen zet meer' },
  winnableIn: (moves, isProved) => `${isProved ? 'Kortste winst' : 'Kortst bekend'}: ${names.moves(moves)}`,
  verdicts: {
    winnable: 'Te winnen',
    unwinnable: 'Verloren',
    unknown: 'Onbekend',
    undecided: 'Nog niet bekend',
  },
  strip:
    'De partij van begin tot eind. De hoogte van het groen is de lengte van de kortste bekende oplossing.',
  legend: { winnable: 'Zetten tot winst', detour: 'Omweg', lost: 'Verloren', unknown: 'Onbekend' },
  soFar: (done, positions, decided, moves) =>
    `Tot nu toe bekend: ${done} van ${positions} stellingen, en ${decided} van ${moves} zetten vanaf hier.`,
  searchOn: 'Zoek verder',

  wonIn: (moves) => `Gewonnen in ${names.moves(moves)}.`,
  against: (moves, best) => (best < moves ? `Het kan in ${best}.` : 'De oplosser vond niets korters.'),
  winnableDeal: 'Dit is te winnen.',
  stillWinnable: (move) => `Na zet ${move} is het spel nog te winnen.`,
  searching: 'Of het spel nog te winnen is, is nog niet bekend.',
  lostBySoFar: (move) =>
    `Na zet ${move} was het spel verloren. Bij welke zet het misging, is nog niet bekend.`,
  cost: {
    neverHome: 'Nooit meer weg te spelen:',
    mostHome: (cards) =>
      cards === 0
        ? 'Wat je ook doet, je kunt geen kaart meer wegspelen.'
        : `Wat je ook doet, je kunt hooguit nog ${names.cards(cards)} wegspelen.`,
    endsWithin: (moves) =>
      moves === 0 ? 'Er is geen zet meer.' : `Elk vervolg loopt binnen ${names.moves(moves)} vast.`,
    unknown:
      'Het verlies is bewezen, maar er volgen te veel stellingen om te zeggen welke kaarten vastzitten.',
  },
  beforeMove: (move) => `Naar de stelling vóór zet ${move}`,
  showBetter: 'Toon de winst',
  tryIt: 'Probeer zelf',
  more: 'Meer over deze partij',
  practise: 'Oefen op je fouten',
  keepsWin: 'Hiermee win je nog',
  detour: (first, last, lost) =>
    `${first >= last ? `Zet ${last}` : `Zet ${first} tot en met ${last}`}: ${names.moves(lost)} verspild`,
  detourText: (before, after) =>
    `De kortste gevonden oplossing telde ervoor ${names.moves(before)}, en erna ${after}.`,
  circle: 'Deze zetten komen uit waar ze begonnen.',
  movedOften: (card, times) => `Je verplaatste ${names.card(card)} ${times} keer.`,
  shorterWay: 'De kortere weg',
  watch: 'Bekijk',

  options: 'Zetten vanaf hier',
  tryOne: 'Kies er een of verplaats een kaart om zelf een ander vervolg te proberen.',
  tally: (moves, winning, losing) => {
    if (losing === moves) return 'Vanaf hier wint geen enkele zet.';
    if (winning === moves) return moves === 1 ? 'Met de enige zet win je nog.' : 'Met elke zet win je nog.';
    return `Winnend: ${winning}. Verliezend: ${losing}.${moves > winning + losing ? ` Onbeslist: ${moves - winning - losing}.` : ''}`;
  },
  winsIn: (moves) => (moves === 0 ? 'wint' : `wint in ${moves}`),
  outcomes: { winnable: 'wint', unwinnable: 'verliest', unknown: 'onbekend', undecided: 'nog niet bekend' },
  played: 'gespeeld',
  home: 'basis',
  playOn: 'Speel verder',
  moves: 'De partij',
  noMoves: 'Er is nog geen zet gedaan.',
  sideLine: 'Zijpad',
  backToGame: 'Terug naar de partij',
  earlier: 'Eerdere zetten',
  later: 'Latere zetten',
};

export const places: Messages['places'] = {
  atStart: 'Het begin',
  after: 'Na zet {move} van {total}',
  sideLine: 'Zijpad, zet {move}',
};
