// `verify` for a survey's folder: replays every win that it claims.
import type { Command } from 'commander';
import { GAME_NAMES } from '../engine/rules.ts';
import { readRecords } from '../survey/files.ts';
import { checkClaim, type ClaimError, claimsOf } from '../survey/lines.ts';
import { counted } from './solve-output.ts';
import { reportNoWin, reportTotal } from './verify-solutions.ts';

function claimText(error: ClaimError): string {
  if (error.code === 'wrong-length')
    return `The line takes ${counted(error.moves, 'move')}, not the number on record.`;
  if (error.code === 'below-bound') return 'The record says that no win is so short.';
  if (error.code === 'said-to-be-lost') return 'The record says that it is both won and lost.';
  return error.code === 'no-win' ? 'The line does not win.' : 'The line cannot be played.';
}

export function verifySurvey(folder: string, command: Command): void {
  const claims = GAME_NAMES.flatMap((game) =>
    readRecords(folder, game).flatMap((record) => claimsOf(game, record)),
  );
  if (claims.length === 0) command.error(`error: "${folder}" holds no survey with a win to check.`);
  let won = 0;
  for (const claim of claims) {
    const error = checkClaim(claim);
    if (!error) won++;
    else
      reportNoWin(
        `Deal ${claim.deal} of ${claim.rules.game} with ${counted(claim.rules.cells, 'cell')}: ${claimText(error)}`,
      );
  }
  reportTotal(won, claims.length);
}
