import type { FormError } from '../../formats/actions.ts';
import { readFormWithFile } from '../../platform/form.ts';
import {
  newPlayer,
  PATIENCE,
  type Player,
  type RecordsVisit,
  rememberAttempts,
  rememberCode,
  syncedPlayer,
} from '../records/index.ts';
import type { Loader } from './loader.ts';
import type { ExportFault, ReadExport } from './read-export-worker.ts';

type LoadVisit = RecordsVisit & { readonly loader: Loader };

export type LoadProblem =
  | { readonly kind: 'form'; readonly error: FormError }
  | { readonly kind: 'file'; readonly error: ExportFault }
  | { readonly kind: 'no-file' | 'too-large' | 'too-often' | 'rationed' | 'not-done' | 'cut-short' | 'busy' };

export interface Loaded {
  readonly added: number;
  /** The games that the record had already. */
  readonly known: number;
  /** The solved puzzles that were new to it, if the file has any. */
  readonly puzzles?: number;
}

/** A stranger, or one whose record was deleted, is given a new record. */
async function store(
  visit: LoadVisit,
  known: Player | undefined,
  { batches, count, puzzles, mistakes }: ReadExport,
): Promise<Loaded | LoadProblem> {
  const { records, client } = visit;
  const ask = (player: Player, batch: string, mayAdd = false) =>
    records.askAbout(PATIENCE.bulk, 'loadGames', player.id, batch, mayAdd, visit.now());
  const [first = '[]', ...rest] = batches;

  let player = known;
  let answer = player && (await ask(player, first));
  if (!player || !answer || (answer.ok && answer.value === undefined)) {
    if (!(await records.rations.take('newPlayers', client)).ok) return { kind: 'rationed' };
    player = { ...newPlayer(), attempts: known?.attempts ?? [] };
    rememberCode(visit, player);
    await rememberAttempts(visit, player);
    answer = await ask(player, first, true);
  }

  let added = 0;
  for (const batch of [...rest, undefined]) {
    if (!answer.ok || answer.value === undefined) return { kind: 'cut-short' };
    added += answer.value;
    if (batch) answer = await ask(player, batch);
  }
  const counted = await records.askAbout(PATIENCE.bulk, 'countLoaded', player.id, visit.now());
  const kept =
    mistakes.length === 0 ||
    (await records.askAbout(PATIENCE.bulk, 'keepMistakes', player.id, mistakes, visit.now())).ok;
  if (!counted.ok || !kept) return { kind: 'cut-short' };
  const games = { added, known: count - added };
  if (puzzles.length === 0) return games;
  const terms = { mayAdd: false };
  const saved = await records.askAbout(PATIENCE.bulk, 'savePuzzles', player.id, puzzles, terms, visit.now());
  return saved.ok && saved.value.saveResult === 'saved'
    ? { ...games, puzzles: saved.value.added }
    : { kind: 'cut-short' };
}

async function load(visit: LoadVisit, player: Player | undefined): Promise<Loaded | LoadProblem> {
  const { records, client } = visit;
  if (!(await records.rations.take('loads', client)).ok) return { kind: 'too-often' };
  const { fields, file, error } = await readFormWithFile(visit.request);
  if (error?.code === 'too-many-fields') return { kind: 'form', error };
  if (error) return { kind: error.code === 'body-too-large' ? 'too-large' : 'no-file' };
  const bytes = file ?? new TextEncoder().encode(fields.get('file') ?? '');
  if (bytes.length === 0) return { kind: 'no-file' };
  if (!records.database.isHealthy) return { kind: 'not-done' };

  const read = await visit.loader.replay({ bytes, now: visit.now() });
  if (!read.ok) return { kind: 'file', error: read.error };
  return store(visit, player, read.value);
}

/** Nothing is written until every game in the file has been replayed. */
export async function handleLoad(visit: LoadVisit): Promise<Loaded | LoadProblem> {
  const player = await syncedPlayer(visit);
  return (await visit.loader.unlessBusy(() => load(visit, player))) ?? { kind: 'busy' };
}
