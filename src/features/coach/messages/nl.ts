import { HOME } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/nl.ts';

export const coach: Messages['coach'] = {
  hint: 'Hint',
  check: 'Kan ik nog winnen?',
  hintCard: (card) => `Speel ${card}.`,
  whichCard: 'Welke kaart?',
  whereTo: 'Waarheen?',
  analyse: 'Analyseer',
  plan: {
    release: (card) => `Maak ${card} vrij`,
    home: (card) => `Speel ${card} weg`,
    uncover: (card) => `Leg ${card} bloot`,
    empty: (column) => `Maak ${names.pile(column)} leeg`,
    free: (cells) => `Zorg voor ${cells === 1 ? 'een vrije cel' : `${cells} vrije cellen`}`,
    takes: (aim, moves) => `${aim}: dat kost ${names.moves(moves)}.`,
    forLater: 'Deze zet is voor later.',
    move: (card, count, to, onto) =>
      `${card}${count > 1 ? ' met zijn reeks' : ''} ${
        to === HOME
          ? 'naar de basisstapel'
          : onto
            ? `op ${onto} in ${names.pile(to)}`
            : `naar ${names.pile(to)}`
      }`,
  },
  reasons: {
    wins: 'Daarmee win je het spel.',
    safe: 'Geen enkele kaart heeft hem nog nodig.',
    empties: 'Zo komt er een kolom leeg.',
    'frees-cell': 'Zo komt er een cel vrij.',
    uncovers: (card) => `Zo komt ${card} vrij.`,
    releases: (card) => `Zo komt ${card} vrij, op weg naar de basisstapel.`,
    follows: (card) => `Dan kan ook ${card} weg.`,
    holds: (card) => `Zo krijgt ${card} een plek.`,
    'empties-for': (card) => `Zo komt er een kolom leeg voor ${card}.`,
    'cell-for': (card) => `Zo komt er een cel vrij voor ${card}.`,
    'uncovers-for': (card, other) => `Zo komt ${card} vrij, als plek voor ${other}.`,
    'uncovers-to-move': (card, onto) => `Zo komt ${card} vrij, die straks op ${onto} gaat.`,
    'uncovers-to-start': (card) => `Zo komt ${card} vrij, voor een lege kolom.`,
    digs: (card, count) => `Zo graaf je naar ${card}: nog ${names.cards(count)} te gaan.`,
    clears: (count) => `In die kolom ${count === 1 ? 'ligt' : 'liggen'} dan nog ${names.cards(count)}.`,
    room: (card, count) => `Zo is er ruimte om ${card} als reeks van ${count} te verplaatsen.`,
  },
  winsIn: (moves) => `Zo win je in ${names.moves(moves)}.`,
  verdicts: {
    winnable: 'Ja, dit spel is nog te winnen.',
    unwinnable: 'Vanaf hier is dit spel niet te winnen. De oplosser heeft alles geprobeerd.',
    unknown: 'De oplosser weet het niet: hij vond geen oplossing, en ook geen bewijs dat die er niet is.',
  },
  liveVerdicts: {
    winnable: 'Je kunt nog winnen.',
    unwinnable: 'Niet te winnen.',
    unknown: 'Moeilijk te zeggen.',
  },
  liveBusy: 'De oplosser heeft het druk.',
  endsCleanStreak: (clean) =>
    `Met hulp van de oplosser in deze partij is je zuivere reeks van ${clean} voorbij.`,
  askAnyway: 'Toch vragen',
  moreCells: (cells) => `Probeer het met ${names.cells(cells)}`,
  noPool:
    'Voor deze regels hebben we geen lijst van winbare spellen, dus misschien is dit spel niet te winnen.',
  alreadyWon: 'Dit spel is al gewonnen.',
  againstPar: (moves, par) =>
    `Par is ${par} en jij deed het in ${moves}: ${
      moves === par
        ? 'even kort als de beste oplossing die we kennen'
        : moves > par
          ? `${moves - par} boven par`
          : `${par - moves} onder par, korter dan elke oplossing die we kenden`
    }.`,
  reviewed: {
    notLost: 'Dit spel is nog te winnen.',
    lostFromStart: 'Het ligt niet aan je zetten: dit spel was vanaf het begin niet te winnen.',
    lostAt: (move) => `Bij zet ${move} ging het mis.`,
    lostBetween: (first, last) =>
      `Het ging mis bij een van de zetten ${first} tot en met ${last}. De oplosser weet niet bij welke.`,
    lostBy: (move) =>
      `Na zet ${move} was het spel verloren. De oplosser weet niet of het daarvoor te winnen was.`,
    undecidedFrom: (move) =>
      `Vóór zet ${move} was het spel te winnen. De oplosser weet niet of dat nog zo is.`,
    instead: (played) => `Je speelde ${played}. Hiermee win je nog:`,
    goBack: 'Ga daarheen terug',
  },
  watch: {
    description: (game) => `Een oplossing van ${game}, zet voor zet. Neem het over wanneer je wilt.`,
    following:
      'Speelt je programma elke kaart weg zodra dat kan, zet dat dan uit: de winst heeft sommige misschien nog op tafel nodig. Verplaatst het geen hele reeks, laat reeksen dan kaart voor kaart zien.',
    takeOver: 'Overnemen',
    cardByCard: 'Reeksen kaart voor kaart',
    notation: 'In standaard\u00adnotatie',
    notationHelp: 'Vanaf het begin. Kaarten die vanzelf naar de basisstapels gaan, staan er niet in.',
  },
};

export const captions: Messages['captions'] = {
  atStart: 'De beginstelling.',
  allHome: 'Alle 52 kaarten liggen op de basisstapels.',
  partOfRun: 'Stap {step} van {steps}:',
  moveTo: 'Verplaats {card} van {from} naar {to}.',
  moveOnto: 'Leg {card} van {from} op {onto}.',
  sendHome: 'Speel {card} weg van {from}, als dat nog niet is gebeurd.',
  withRun: '{card} met de reeks erop ({count} kaarten)',
  thenHome: 'Speel daarna weg, als je programma dat niet doet: {cards}.',
  isFree: 'Dat telt niet als zet.',
};

export const mistake: Messages['mistake'] = {
  did: {
    'last-cell': (card) => `Je vulde de laatste cel met ${card}.`,
    cell: (card) => `Je legde ${card} in een cel.`,
    column: (card) => `Je vulde een lege kolom met ${card}.`,
    home: (card) => `Je speelde ${card} te vroeg weg.`,
    build: (card, onto) => `Je legde ${card} op ${onto}.`,
  },
  needed: {
    cell: (card) => `Voor de winst was een vrije cel nodig voor ${card}`,
    cells: (card) => `Voor de winst waren alle cellen nodig, de laatste voor ${card}`,
    column: (card) => `Voor de winst was een lege kolom nodig voor ${card}`,
    carry: (card, count) => `Voor de winst moest je ${count} kaarten verplaatsen, vanaf ${card}`,
    place: (card, onto) => `Voor de winst was ${onto} nodig als plek voor ${card}`,
    home: (card) => `Voor de winst moest je ${card} wegspelen`,
    move: (card) => `Voor de winst moest je ${card} verplaatsen`,
  },
  purposes: {
    home: (card) => `, om ${card} weg te spelen`,
    build: (card, onto) => `, om ${card} op ${onto} te krijgen`,
    uncover: (card) => `, om ${card} vrij te maken`,
    empty: ', om een kolom leeg te maken',
  },
  now: {
    home: (card) => `Nu is ${card} weggespeeld.`,
    cell: (card) => `Nu ligt ${card} in een cel.`,
    covered: (card) => `Nu is ${card} bedekt.`,
    limit: (count) => `Je liet maar ruimte voor ${count}.`,
    tooLong: 'Nu is die reeks te lang om te verplaatsen.',
  },
  noneLeft: 'Een andere winst is er niet meer.',
  instead: (move) => `Speel liever ${move}.`,
  habits: {
    read: 'Eerst kijken, dan zetten',
    cell: 'Wees zuinig op de laatste cel',
    column: 'Laat een lege kolom voor je werken',
    cover: 'Bouw niet op lage kaarten',
    home: 'Speel kaarten niet te snel weg',
  },
  kinds: {
    cell: 'zonder cellen komen te zitten',
    landing: 'een kaart weggeven waarop je moest aanleggen',
    carry: 'te weinig ruimte laten voor een reeks',
    column: 'een lege kolom vullen',
    covered: 'een kaart bedekken die je nodig hebt',
    other: 'te vroeg zetten',
  },
};
