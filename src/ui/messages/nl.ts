import { FORMATS } from '../format.ts';
import { names } from '../game-messages/nl.ts';

const { plural } = FORMATS.nl;

export const site: Messages['site'] = {
  name: 'FreeCell',
  skip: 'Naar de inhoud',
  navigation: 'Site',
  menu: 'Menu',
  language: 'Taal',
  atTheTable: 'Aan tafel',
  reading: 'Om te lezen',
  pages: {
    play: 'Spelen',
    learn: 'Leer spelen',
    daily: 'Spel van de dag',
    'deals/find': 'Zoek een spel',
    solve: 'Spel oplossen',
    practice: 'Oefenen',
    record: 'Je resultaten',
    settings: 'Instellingen',
    rules: 'Spelregels',
    supermoves: 'Superzetten',
    strategy: 'Strategie',
    deals: 'Spelnummers',
    statistics: 'Statistieken',
    variants: 'Varianten',
    history: 'Geschiedenis',
    solvers: 'Oplossers',
    privacy: 'Privacy',
  },
  promise: 'FreeCell met de klassieke spelnummers. Zonder reclame, zonder account.',
  previewAlt: 'Een waaier speelkaarten op groen vilt',
  diagram: { position: 'Stelling', highlighted: 'Uitgelicht', targets: 'Gemarkeerde plaatsen' },
  playGame: 'Speel een spel',
  copy: 'Kopieer',
  copied: 'Gekopieerd',
  dealForm: {
    dealNumber: 'Spelnummer',
    anyDeal: 'willekeurig',
    game: 'Variant',
    cells: 'Cellen',
    usualCells: 'normaal',
    deal: 'Speel',
  },
  badLink: { title: 'Dat spel bestaat niet', fromStart: 'Begin dit spel opnieuw' },
  broken: {
    title: 'Er ging iets mis',
    text: 'De fout ligt bij ons en is vastgelegd. Een partij zit in haar adres, dus met Terug raak je niets kwijt.',
  },
  notFound: {
    title: 'Deze pagina bestaat niet',
    text: 'Dit adres leidt nergens heen. De kaarten zijn er gelukkig nog allemaal.',
    home: 'Naar de beginpagina',
  },
};

export const findings: Messages['findings'] = {
  verdicts: {
    winnable: {
      title: 'Dit is te winnen.',
      reason: 'Er is een oplossing gevonden en zet voor zet nagespeeld.',
    },
    unwinnable: {
      title: 'Dit is niet te winnen.',
      reason: 'Dat is bewezen: geen enkele bereikbare stelling wint.',
    },
    unknown: {
      title: 'We weten het niet.',
      reason: 'Het zoeken is gestopt zonder winst, en zonder bewijs dat die er niet is.',
    },
  },
  wonIn: (moves) =>
    moves === 0
      ? 'Alle kaarten kunnen zo naar de basisstapels.'
      : `De oplosser wint in ${names.moves(moves)}.`,
  analyse: 'Volledige analyse',
  someFree: (written, counted) =>
    `Er staan ${written} zetten, en ${counted} tellen mee: een kaart wegspelen die ook vanzelf zou gaan, is gratis.`,
  watchSolution: 'Bekijk een oplossing',
  refused: ({ code, retryAfterSeconds }) =>
    code === 'out-of-memory'
      ? 'Daar was meer geheugen voor nodig dan de oplosser mag gebruiken, dus er is geen antwoord.'
      : code === 'busy'
        ? 'De oplosser heeft het even druk. Vraag het zo nog eens.'
        : `Dat zijn veel vragen voor de oplosser. Vraag het over ${plural(retryAfterSeconds, { one: '# seconde', other: '# seconden' })} nog eens.`,
};
