import { afterAll, expect, test, vi } from 'vitest';
import { playLine } from '../../../../src/engine/game.ts';
import { FREECELL } from '../../../../src/engine/rules.ts';
import { challengeView } from '../../../../src/features/challenges/challenge-view.ts';
import { handleChallenge, handleMake } from '../../../../src/features/challenges/handle-challenge.ts';
import { noChallengeView } from '../../../../src/features/challenges/no-challenge-view.ts';
import { recordSitting } from '../../../../src/features/records/recording.ts';
import { linkQuery } from '../../../../src/formats/game-link.ts';
import { MESSAGES } from '../../../support/messages.ts';
import { surveyLine } from '../../../../src/survey/results.ts';
import { dealGame, valueOf } from '../../../support/games.ts';
import { openSite } from '../../../support/visit.ts';

const t = MESSAGES.en;
const viewOf = (reply) => challengeView({ t, locale: 'en' }, reply);
const site = await openSite({ NEW_PLAYER_LIMIT: '1000' });
afterAll(() => site.close());

const maker = site.device();
const won = { deal: 617, game: valueOf(playLine(dealGame(617), surveyLine(617, FREECELL), false)) };
const sitting = { id: 'won', steps: 1, playedMs: 90_000, inherited: 0, undone: false };
await recordSitting(maker.post('/play'), won, { ...sitting, began: maker.now, moved: maker.now });
const make = () => handleMake(maker.post(`/challenge?${linkQuery(won)}`));
const { path } = await make();
const id = path.split('/').at(-1);
const post = (device, fields) => handleChallenge(device.post(path, fields), id);

test.each([
  [{ do: 'give-up' }, 403, 'not-joined'],
  [{ do: 'rename', name: 'Ann' }, 403, 'not-joined'],
  [{ do: 'remove' }, 403, 'not-yours'],
  [{ do: 'dance' }, 422, 'no-action'],
  [{ name: 'a'.repeat(20_000) }, 413, 'too-large'],
])('a stranger’s bad form is refused, case %#', async (fields, status, problem) => {
  const reply = await post(site.device(), fields);
  expect(reply.status).toBe(status);
  expect(viewOf(reply).problem).toBe(t.challenge.problems[problem]);
});

test('with the database down, both pages say so and lead back', async () => {
  const { database } = maker.get('/').records;
  const down = vi.spyOn(database, 'ask').mockResolvedValue({ ok: false, error: 'unavailable' });
  const replies = [await make(), await handleChallenge(maker.get(path), id)];
  down.mockRestore();
  expect(replies.map((reply) => [reply.status, noChallengeView(t, reply).text, reply.path])).toEqual([
    [503, t.challenge.problems.unavailable, `/play?${linkQuery(won)}`],
    [503, t.challenge.problems.unavailable, path],
  ]);
});

test('joining twice keeps the name, and a full challenge says that it is', { timeout: 60_000 }, async () => {
  const friend = site.device();
  await post(friend, { name: 'Ann' });
  expect(await post(friend, { name: '' })).toEqual({ kind: 'redirect', path: '/play?deal=617' });
  for (let players = 2; players < 50; players++) await post(site.device(), {});
  const refused = await post(site.device(), {});
  expect(refused.status).toBe(409);
  const { full, rows } = viewOf(refused);
  expect(full).toBe('This challenge is full: it has room for 50 players.');
  expect(rows.map(({ name }) => name)).toContain('Ann');
});
