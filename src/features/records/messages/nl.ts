import { FORMATS } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';

const { number, plural } = FORMATS.nl;

export const records: Messages['records'] = {
  description: 'Je partijen, overwinningen en reeksen, zonder account.',
  empty: 'Hier staat nog niets. Je resultaten beginnen bij je eerste zet; een account is niet nodig.',
  noGames: 'Nog geen partijen. De eerste begint met je eerste zet.',
  outOfReach:
    'De resultaten zijn even niet bereikbaar. Er is niets verloren: probeer het over een minuut opnieuw.',
  continueGame: (game, moves) => `Verder met ${game} (${names.moves(moves)})`,
  notes: {
    'not-recording':
      'Deze partij wordt nu niet bijgehouden. Speel gerust door: ze wordt opgeslagen zodra dat weer kan.',
    'not-kept': 'Er wachten nu te veel partijen op opslag, dus deze komt misschien niet bij je resultaten.',
    'not-yours': 'Deze partij komt uit een link en telt dus niet mee voor je resultaten.',
    repeat: 'Deze overwinning staat al zet voor zet bij je resultaten en telt niet nog eens.',
    rationed:
      'Vanaf je netwerk zijn dit uur te veel nieuwe spelers begonnen. Speel door: deze partij wordt later bewaard.',
    'given-up':
      'Je hebt deze partij opgegeven voor een andere. Winnen telt als winst, maar herstelt je reeks niet.',
    deleted: 'Je resultaten zijn gewist nadat deze partij begon, dus ze wordt niet bewaard.',
    pasted: 'Een geplakt spel telt niet mee voor je resultaten.',
  },
  time: 'Tijd',
  streakShort: 'Reeks',
  bestShort: (best) => `(record ${number(best)})`,
  wonBefore: 'Dit spel had je al eens gewonnen, dus je reeks wordt er niet langer van.',
  atStake: {
    givesUp: (deal, streak) =>
      `Met een zet hier geef je ${names.deal(deal)} op${streak > 0 ? `, en daarmee je reeks van ${number(streak)}` : ''}.`,
    backTo: (deal) => `Terug naar ${names.deal(deal)}`,
    underWay: (moves) =>
      `Je hebt in dit spel al ${names.moves(moves)} gedaan. Met een zet hier begin je opnieuw.`,
    carryOn: 'Verder spelen',
    unknownStreak: 'Met een zet hier geef je de partij op waar je mee bezig was, en daarmee je reeks.',
    back: 'Terug naar die partij',
  },
  recorded: {
    none: 'Genoteerd als zuivere overwinning',
    undo: 'Genoteerd als overwinning met terugnemen',
    coach: 'Genoteerd als overwinning met hulp van de oplosser',
  },
  figures: {
    played: { name: 'Gespeeld', help: 'Partijen waarin je vanuit de beginstelling een zet deed.' },
    won: { name: 'Gewonnen', help: 'Partijen waarin je alle kaarten wegspeelde.' },
    rate: { name: 'Winstpercentage', help: 'Van de partijen die je won of opgaf voor een andere.' },
    streak: {
      name: 'Huidige reeks',
      help: 'Alle overwinningen sinds je voor het laatst opgaf. Een spel dat je al eens won, telt niet mee.',
    },
    bestStreak: { name: 'Beste reeks', help: 'Je grootste aantal overwinningen op rij.' },
    par: { name: 'Boven par', help: 'Gemiddeld aantal zetten boven par, in gewonnen partijen met een par.' },
    clean: {
      name: 'Zuivere reeks',
      help: (best) => `Op rij gewonnen zonder terugnemen of hulp. Je beste is ${number(best)}.`,
    },
    bestTime: { name: 'Beste tijd', help: 'Je snelste overwinning, in speeltijd.' },
    medianTime: { name: 'Mediane tijd', help: 'De helft van je geklokte overwinningen ging sneller.' },
  },
  kindsOfWin: (clean, undo, coach) =>
    `${number(clean)} zuiver, ${number(undo)} met terugnemen, ${number(coach)} met hulp van de oplosser.`,
  classics: (won, total) => `${number(won)} van de ${number(total)} klassieke spellen gewonnen`,
  nextClassic: (deal) => `Volgende: ${names.deal(deal)}`,
  recent: {
    title: 'Laatste partijen',
    won: { none: 'Zuiver gewonnen', undo: 'Gewonnen met terugnemen', coach: 'Gewonnen met hulp' },
    lost: 'Opgegeven',
    playing: 'Nog bezig',
    length: (moves, par) => names.moves(moves) + (par === null ? '' : `, par ${par}`),
    resume: 'Hervatten',
    replay: 'Terugkijken',
    analyse: 'Analyseren',
    again: 'Opnieuw spelen',
    older: 'Oudere partijen',
    newer: 'Nieuwere partijen',
    inHand: 'Lopende partijen',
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
    json: 'Exporteer als JSON',
    csv: 'Exporteer als CSV',
    delete: 'Alles wissen',
    warning:
      'Dit wist al je partijen, opgeloste puzzels en deelnames aan uitdagingen, voor elk apparaat dat deze resultaten deelt. Uitdagingen die jij maakte, verdwijnen voor iedereen. Het is niet terug te draaien.',
    confirm: 'Ja, wis mijn resultaten',
    privacy: 'Wat er bewaard wordt, en waarom',
    lacks:
      'Bij het exporteren waren sommige zetten nog niet opgeslagen. Exporteer later opnieuw om alles te krijgen.',
  },
  load: {
    title: 'Een export laden',
    label: 'Een JSON-export, van deze site of net zo een',
    button: 'Partijen laden',
    help: (games, megabytes) =>
      `Elke partij wordt nagespeeld voor ze meetelt, en geen enkele komt er twee keer in. Hoogstens ${number(games)} partijen en ${megabytes} MB.`,
    done: (added, known) =>
      `${plural(added, { one: '# partij', other: '# partijen' })} geladen.${known > 0 ? ` Je had er al ${number(known)}.` : ''}`,
    'not-json':
      'Er is niets geladen: dit bestand is geen JSON in UTF-8, of het is afgebroken. Kies de JSON-export, niet de CSV.',
    'too-complex': 'Er is niets geladen: dit bestand lezen kost veel meer geheugen dan bij een export.',
    'no-games': 'Er is niets geladen: dit bestand heeft geen partijen onder ‘games’.',
    puzzlesDone: (count) => `Opgeloste puzzels toegevoegd: ${number(count)}.`,
    badPuzzles: (limit) =>
      `Er is niets geladen: ‘puzzles’ moet een lijst van hoogstens ${number(limit)} puzzels zijn, elk met een naam onder ‘puzzle’ en een tijdstip onder ‘solved’.`,
    tooMany: (limit) => `Er is niets geladen: een bestand mag hoogstens ${number(limit)} partijen bevatten.`,
    tooLarge: (megabytes) => `Er is niets geladen: een bestand mag hoogstens ${megabytes} MB zijn.`,
    inGame: (game, field, fault) =>
      `Er is niets geladen. Partij ${number(game)} in het bestand: ‘${field}’ ${fault}.`,
    faults: {
      missing: 'ontbreekt',
      invalid: 'heeft een waarde die niet in een export kan staan',
      future: 'ligt in de toekomst',
      illegal: 'bevat een zet die niet kan',
      contradicts: 'klopt niet met de link of de uitslag van de partij',
    },
  },
  done: { deleted: 'Je resultaten zijn gewist.', joined: 'Dit apparaat deelt nu die resultaten.' },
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
  runOf: (days) => `Je reeks in het spel van de dag: ${plural(days, { one: '# dag', other: '# dagen' })}`,
  waiting:
    'Sommige partijen op dit apparaat staan nog niet bij je resultaten. Ze blijven bewaard en worden opnieuw verstuurd.',
  winWaiting:
    'Deze winst blijft op dit apparaat bewaard en komt bij je resultaten zodra de server bereikbaar is.',
};
