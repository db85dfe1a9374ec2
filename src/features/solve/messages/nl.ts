import { excerpt } from '../../../ui/format.ts';
import { names } from '../../../ui/game-messages/nl.ts';
import { reading } from '../reading-messages/nl.ts';
import { solutions } from '../solution-messages/nl.ts';

export const editing: Messages['editing'] = {
  place: '{pile}, kaart {row}',
  inDoubt: '{card}, onzeker',
  placed: 'ligt op tafel',
  start: 'Kies hieronder elke kaart, of typ hem.',
  toPlace: 'Nog te leggen: {cards}.',
  missing: 'Ontbreekt: {cards}.',
  gap: 'Vul of verwijder het gat in {pile}.',
  checkMarked: 'Controleer de gemarkeerde kaarten. Tik op twee om ze te ruilen.',
  restAreHome: 'De rest telt als weggespeeld: {cards}.',
  whole: 'Het bord is compleet. Tik op twee kaarten om ze te ruilen.',
  fits: 'Deze kaarten passen alleen bij {deal}.',
};

export const solve: Messages['solve'] = {
  description:
    'Vastgelopen in een ander programma? Geef een scherm\u00adafbeelding, of leg de kaarten neer. Kijk of het spel te winnen is, en volg de uitweg.',
  editor: {
    title: 'Leg een bord neer',
    titleOfPicture: 'Is dit je bord?',
    type: 'Typ kaarten, zoals 7h 10s',
    notPlaced: (text) =>
      `‘${excerpt(text)}’ is niet neergelegd. Kies een plek, en schrijf een waarde (a, 2 tot 10, j, q, k) en een soort (c, d, h, s), zoals 7h.`,
    palette: 'Kaarten om neer te leggen',
    fill: 'Vul de rest in',
    clear: 'Leegmaken',
    insert: 'Gat erbij',
    remove: 'Weghalen',
    confirm: 'Ja, los op',
    apply: 'Wijzig het spel',
    picture: 'Je afbeelding',
    help: 'Tik op een plek en dan op een kaart, of sleep een kaart erheen. Is het spel al bezig, laat dan de weggespeelde kaarten weg.',
    otherWays: 'Geef liever een scherm\u00adafbeelding of een tekst',
  },
  picture: {
    tooManyBytes: (megabytes) =>
      `De afbeelding is groter dan ${megabytes} MB. Snijd haar bij tot het spel, of bewaar haar als JPEG.`,
    tooManyPixels: (width, height, millions) =>
      `De afbeelding is ${width} bij ${height} pixels, en de grens is ${millions} miljoen. Snijd haar bij tot het spel.`,
    problems: {
      'picture-format':
        'Dit bestand is niet te lezen. Stuur een scherm\u00adafbeelding als PNG, JPEG of WebP, of een bord als platte tekst van hoogstens 12 kB.',
      'picture-damaged': 'De afbeelding is beschadigd of onvolledig. Bewaar haar opnieuw.',
      'no-table':
        'Geen FreeCell-tafel gevonden. Het moet een scherm\u00adafbeelding zijn met alle acht kolommen, de cellen en de basisstapels.',
    },
  },
  automatic: 'Automatisch',
  tooLarge: (kilobytes) =>
    `Dat is meer dan de ${kilobytes} kB tekst die je in één keer kunt sturen. In de vakken staat wat is aangekomen; met de terugknop van je browser krijg je alles terug wat je typte.`,
  board: {
    title: 'Een bord als tekst',
    label: 'De kaarten',
    help: 'Eén kolom per regel, met de diepste kaart voorop, of rij voor rij zoals op tafel. Schrijf 6H, 10♠ of hartenvrouw. Is het spel al bezig, voeg dan een regel toe als ‘Vrije cellen: 9H 8S’. Schrijf - voor een lege cel, en een regel met alleen : voor een lege kolom.',
    file: 'Een scherm\u00adafbeelding',
    fileHelp:
      'Kies haar, sleep haar hierheen of plak haar: PNG, JPEG of WebP, of een tekstbestand. Ze wordt gelezen en niet bewaard.',
    readFile: 'Lees het bestand',
    reading: 'Bezig met lezen…',
    layOut: 'Of leg de kaarten zelf neer',
    edit: 'Wijzig het bord',
    follow: 'Volg de zetten in je programma',
    isThisIt: 'Is dit je bord?',
    isThisItHelp: 'De tekst laat ruimte voor twijfel. Controleer de kaarten, dan lossen we het op.',
    comesFrom: (deal) => `Dit spel begon als ${names.deal(deal)}.`,
    solve: 'Los het op',
    read: 'Alleen tonen',
    play: 'Speel het',
    notation: 'De oplossing, in standaard\u00adnotatie',
    howRead: 'Zo is het gelezen',
    recognised: (deal) => `Dit zijn de kaarten van ${names.deal(deal)}.`,
    notRecognised: 'Er is geen genummerd spel in te herkennen, dus dit bord krijgt een eigen link.',
    which: 'Welk van deze borden is het jouwe?',
    whichHelp:
      'De tekst past bij meer dan één spel, en zegt niet welk het is. Kies er een, dan lossen we dat op.',
    thisOne: 'Dit bord',
    displaced: 'Het bestand kwam in de plaats van wat je had getypt:',
  },
  solution: {
    title: 'Een oplossing bekijken',
    label: 'De zetten',
    help: 'Standaardnotatie zegt waarvandaan en waarheen: kolommen 1 tot en met 8, cellen a tot en met d, en h voor de basisstapels. Je kunt ook de zetten plakken zoals fc-solve ze geeft.',
    dealOrBoard: 'Spelnummer, of leeg voor je eigen bord',
    watch: 'Bekijk de zetten',
    watchLegal: 'Bekijk de zetten zover ze kloppen',
  },
  reading,
  solutions,
};
