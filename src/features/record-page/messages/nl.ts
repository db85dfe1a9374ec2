import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { number, plural } = FORMATS.nl;

export const recordPage: Messages['recordPage'] = {
  description: 'Je partijen, overwinningen en reeksen, zonder account.',
  empty: 'Hier staat nog niets. Je resultaten beginnen bij je eerste zet; een account is niet nodig.',
  noGames: 'Nog geen partijen. De eerste begint met je eerste zet.',
  figures: {
    played: {
      name: 'Gespeeld',
      help: (won, givenUp, unfinished) =>
        `${number(won)} gewonnen, ${number(givenUp)} opgegeven, ${number(unfinished)} nog niet af.`,
    },
    won: { name: 'Gewonnen', help: 'Partijen waarin je alle kaarten wegspeelde.' },
    rate: {
      name: 'Winst\u00ADpercentage',
      help: 'Van de partijen die je won of opgaf. Partijen die nog niet af zijn tellen niet mee.',
    },
    streak: {
      name: 'Huidige reeks',
      help: 'Overwinningen sinds je voor het laatst opgaf, tot aan je eerste lopende partij. Een spel dat je al eens won, telt niet mee.',
    },
    bestStreak: { name: 'Beste reeks', help: 'Je grootste aantal overwinningen op rij.' },
    par: {
      name: 'Boven par',
      help: 'Gemiddeld aantal zetten boven par, in partijen met een par die je zonder hulp won.',
    },
    clean: {
      name: 'Zuivere reeks',
      help: (best) => `Op rij gewonnen zonder terugnemen of hulp. Je beste is ${number(best)}.`,
    },
    perfect: {
      name: 'Perfecte partijen',
      help: 'Spellen die je zonder hulp won, in een par die bewezen de kortste is.',
    },
    bestTime: { name: 'Beste tijd', help: 'Je snelste overwinning zonder hulp, in speeltijd.' },
    medianTime: { name: 'Mediane tijd', help: 'De helft van je overwinningen zonder hulp ging sneller.' },
  },
  kindsOfWin: (clean, undo, coach) =>
    `${number(clean)} zuiver, ${number(undo)} met terugnemen, ${number(coach)} met hulp.`,
  recent: {
    title: 'Laatste partijen',
    lost: 'Opgegeven',
    playing: 'Nog bezig',
    length: (moves, par) => names.moves(moves) + (par === null ? '' : `, par ${par}`),
    resume: 'Hervatten',
    more: (count) => `Nog ${number(count)}`,
    again: 'Opnieuw spelen',
    older: 'Oudere partijen',
    newer: 'Nieuwere partijen',
    unfinished: 'Lopende partijen',
  },
  challenges: {
    title: 'Je uitdagingen',
    playing: 'Nog niet gewonnen',
    'gave-up': 'Opgegeven',
    yours: 'door jou gemaakt',
    players: (count) => plural(count, { one: '# speler', other: '# spelers' }),
    earlier: 'Eerdere uitdagingen',
  },
  transfer: {
    title: 'Op een ander apparaat',
    show: 'Toon mijn geheime code',
    keepSecret: 'Typ deze code op je andere apparaat. Wie hem heeft, kan je resultaten lezen en wissen.',
    label: 'De code van je andere apparaat',
    join: 'Gebruik die resultaten',
    help: 'De partijen van dit apparaat komen erbij, en daarna delen beide apparaten dezelfde resultaten.',
    wrongLength: (length, expected) =>
      `Een code heeft ${expected} letters en cijfers; deze heeft er ${number(length)}.`,
    wrongCharacter: (character) =>
      `Een code heeft alleen gewone letters en cijfers, dus ‘${character}’ hoort er niet in.`,
    unknown: 'Bij deze code horen geen resultaten. Vergelijk hem met die op het andere apparaat.',
  },
  data: {
    title: 'Je gegevens',
    contents: 'Een ander apparaat, inladen, exporteren en wissen',
    exportTitle: 'Exporteren of wissen',
    json: 'Exporteer als JSON',
    csv: 'Exporteer als CSV',
    delete: 'Alles wissen',
    warning:
      'Dit wist al je partijen, opgeloste puzzels en deelnames aan uitdagingen, voor elk apparaat dat deze resultaten deelt. Uitdagingen die jij maakte, verdwijnen voor iedereen. Het is niet terug te draaien.',
    confirm: 'Ja, wis mijn resultaten',
    privacy: 'Wat er bewaard wordt, en waarom',
  },
  giveUpAll: {
    button: (count) => `Alle ${number(count)} lopende partijen opgeven`,
    warning: (streak) =>
      `Ze blijven allemaal als opgegeven bij je resultaten staan.${streak > 0 ? ` Je reeks van ${number(streak)} is voorbij, en wachtende overwinningen tellen pas vanaf de laatste ervan.` : ''}`,
    confirm: 'Ja, geef ze allemaal op',
  },
  done: {
    'given-up': 'Die partijen zijn opgegeven.',
    deleted: 'Je resultaten zijn gewist.',
    joined: 'Dit apparaat deelt nu die resultaten.',
  },
  problems: {
    'no-action': 'In dat verzoek stond niet wat er moest gebeuren, dus er is niets veranderd.',
    'not-done':
      'De opslag gaf geen antwoord, dus het is misschien niet gelukt. Probeer het over een minuut opnieuw.',
    'no-file': 'Er kwam geen bestand mee, of het was leeg. Kies een JSON-export.',
    'too-often':
      'Vanaf je netwerk zijn dit uur te veel bestanden geladen. Er is niets veranderd: probeer het later opnieuw.',
    busy: 'Er worden nu andere bestanden geladen. Er is niets veranderd: probeer het over een minuut opnieuw.',
    rationed:
      'Vanaf je netwerk zijn dit uur te veel nieuwe spelers begonnen. Er is niets geladen: probeer het later opnieuw.',
    'cut-short':
      'De opslag antwoordde niet meer, dus misschien is maar een deel geladen. Laad het bestand opnieuw: geen partij telt dubbel.',
  },
  puzzlesSolved: (count) => `Opgeloste puzzels: ${number(count)}`,
};
