import { FORMATS } from '../../../../ui/format.ts';
import { names } from '../../../../ui/game-messages/nl.ts';

const { number, plural } = FORMATS.nl;
const after = (left: number): string =>
  `Wat je ook doet met de ${left === 1 ? 'laatste zet' : `${left} resterende zetten`},`;

export const puzzles: Messages['puzzles'] = {
  intro:
    'Korte puzzels uit echte spellen, van makkelijk tot moeilijk. Elke weg naar het doel is goed, en na een foute poging zie je waar het misging.',
  smallPrint:
    'Kaarten die vanzelf naar de basisstapels gaan, kosten geen zet. Opgeloste puzzels staan bij je resultaten en hebben geen invloed op je partijen of winstreeksen.',
  kinds: {
    save: {
      name: 'Houd de winst vast',
      about: 'De verleidelijke zet verliest. Vind er twee of drie op rij die dat niet doen.',
    },
    column: {
      name: 'Maak een kolom leeg',
      about: 'Niets geeft meer ruimte dan een lege kolom. Vind de kortste weg ernaartoe.',
    },
    carry: {
      name: 'Verplaats de reeks',
      about: 'De reeks past, maar is te lang. Maak ruimte en verplaats hem dan.',
    },
    trap: {
      name: 'Ontwijk de val',
      about: 'Minstens de helft van de zetten verliest. Vind een zet die de winst vasthoudt.',
    },
    finish: {
      name: 'Speel het uit',
      about: 'De winst is dichtbij. Speel alle kaarten weg zonder een zet te verspillen.',
    },
  },
  levels: { easy: 'Makkelijk', medium: 'Gemiddeld', hard: 'Moeilijk' },
  rules: {
    bakers: 'Leg aan in dezelfde soort',
    'eight-off': 'Leg aan in dezelfde soort; alleen een heer mag in een lege kolom',
  },
  numbered: (kind, count) => `${kind}, nr. ${count}`,
  progress: (solved, total) => `${number(solved)} van de ${number(total)} opgelost`,
  share: (solved, total) => `${solved} van ${total}`,
  allSolved: 'Je hebt ze allemaal opgelost.',
  solved: 'opgelost',
  waiting: 'Je voortgang blijft op dit apparaat tot ze bij je resultaten kan worden gezet.',
  variants: 'Puzzels van Baker’s Game en Eight Off',
  begin: 'Eerste puzzel',
  next: 'Volgende puzzel',
  start: 'Beginnen',
  carryOn: 'Verder',
  another: 'Nog zo een',
  playOn: 'Speel verder',
  retry: 'Neem terug',
  watch: 'Zie het vastlopen',
  better: 'Toon een betere zet',
  hintLead: 'Hint:',
  skip: 'Volgende',
  all: 'Puzzels',
  tasks: {
    save: (moves) => `Doe ${names.moves(moves)} op rij die de winst vasthouden. Teruggaan telt niet.`,
    column: (moves) => `Maak in ${names.moves(moves)} een kolom leeg.`,
    carry: (card, to, moves) =>
      `Breng de reeks vanaf ${names.card(card)} in ${names.moves(moves)} naar ${names.pile(to)}.`,
    trap: (losing, all) => `Van de ${all} zetten hier verliezen er ${losing}. Doe een zet die niet verliest.`,
    finish: (moves) => `Win de partij in ${names.moves(moves)}.`,
  },
  right: {
    lead: 'Opgelost.',
    trap: 'De partij is vanaf hier nog te winnen.',
    goal: (moves) => `In minder dan ${names.moves(moves)} kan het niet.`,
  },
  wrong: {
    repeats: 'Daarmee kom je alleen terug waar je al was.',
    loses: 'Dat verliest.',
    at: (move) => `Bij zet ${move} ging het mis.`,
    stuck: 'Daarna verandert geen enkele zet nog iets.',
    lost: (positions, card) =>
      `Er zijn nog maar ${number(positions)} stellingen bereikbaar, en in geen daarvan haalt ${names.card(card)} de basisstapel.`,
    lastMove: 'Dat was je laatste zet, en het doel is niet bereikt.',
    column: (left, cards) => `${after(left)} elke kolom houdt minstens ${names.cards(cards)}.`,
    finish: (left, cards) =>
      `${after(left)} er ${plural(cards, { one: 'blijft minstens # kaart', other: 'blijven minstens # kaarten' })} over.`,
    noRoom: (left, limit, size) =>
      `${after(left)} je kunt hoogstens ${limit} van de ${size} kaarten tegelijk verplaatsen.`,
    noTime: (left) => `${after(left)} de reeks komt er niet op tijd.`,
  },
};
