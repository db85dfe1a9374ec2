import { HOME } from '../../../engine/piles.ts';
import { names } from '../../../ui/game-messages/nl.ts';

export const coach: Messages['coach'] = {
  title: 'Vraag het de oplosser',
  hint: 'Hint',
  check: 'Kan ik nog winnen?',
  checkBriefly: 'Haalbaar?',
  review: 'Waar ging het mis?',
  hintCard: (card) => `Speel ${card}.`,
  whichCard: 'Welke kaart?',
  whereTo: 'Waarheen?',
  analyse: 'Analyseer',
  plan: {
    release: (card, moves) => `Maak ${card} vrij: dat kost ${names.moves(moves)}.`,
    home: (card, moves) => `Speel ${card} weg: dat kost ${names.moves(moves)}.`,
    empty: (column, moves) => `Maak ${names.pile(column)} leeg: dat kost ${names.moves(moves)}.`,
    free: (cells, moves) =>
      `Zorg voor ${cells === 1 ? 'een vrije cel' : `${cells} vrije cellen`}: dat kost ${names.moves(moves)}.`,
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
    'uncovers-for': (card, comer) => `Zo komt ${card} vrij, als plek voor ${comer}.`,
    'uncovers-to-move': (card, onto) => `Zo komt ${card} vrij, die straks op ${onto} gaat.`,
    'uncovers-to-start': (card) => `Zo komt ${card} vrij, voor een lege kolom.`,
    digs: (card, count) => `Zo graaf je naar ${card}: nog ${names.cards(count)} te gaan.`,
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
  lookHarder: 'Zoek verder',
  noPool:
    'Voor deze instelling is er geen voorraad winbare spellen, dus misschien is dit spel niet te winnen.',
  alreadyWon: 'Dit spel is al gewonnen.',
  againstPar: (moves, par) =>
    `Par is ${par} en jij deed het in ${moves}: ${
      moves === par
        ? 'even kort als de beste oplossing die we kennen'
        : moves > par
          ? `${moves - par} boven par`
          : `${par - moves} onder par, korter dan elke oplossing die we kenden`
    }.`,
  findPar: 'Vergelijk met par',
  watchPar: 'Bekijk de oplossing',
  reviewed: {
    notLost: 'Er is niets misgegaan: dit spel is nog te winnen.',
    lostFromStart: 'Het ligt niet aan je zetten: dit spel was vanaf het begin niet te winnen.',
    lostAt: (move) => `Bij zet ${move} ging het mis.`,
    lostBetween: (first, last) =>
      `Het ging mis bij een van de zetten ${first} tot en met ${last}. De oplosser weet niet bij welke.`,
    lostBy: (move) =>
      `Na zet ${move} was het spel verloren. De oplosser weet niet of het daarvoor te winnen was.`,
    undecidedFrom: (move) =>
      `Vóór zet ${move} was het spel te winnen. De oplosser weet niet of dat nog zo is.`,
    choice: (move, played, better) => `Zet ${move} was ${played}. Met ${better} win je nog.`,
    instead: (played) => `Je speelde ${played}. Hiermee win je nog:`,
    goBack: 'Ga daarheen terug',
  },
  watch: {
    title: 'Bekijk een oplossing',
    description: (game) => `Een oplossing van ${game}, zet voor zet. Neem het over wanneer je wilt.`,
    fromHere: 'Vanaf hier',
    fromDeal: 'Vanaf het begin',
    takeOver: 'Overnemen',
    cardByCard: 'Reeksen kaart voor kaart',
    solve: 'Zoek een oplossing',
    notation: 'In standaard\u00adnotatie',
    notationHelp: 'Vanaf het begin. Kaarten die vanzelf naar de basisstapels gaan, staan er niet in.',
  },
};

export const captions: Messages['captions'] = {
  atStart: 'De beginstelling.',
  allHome: 'Alle 52 kaarten liggen op de basisstapels.',
  partOfRun: 'Stap {step} van {steps}:',
  isFree: 'Dat telt niet als zet.',
};
