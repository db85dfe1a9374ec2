// A survey's folder while a run adds to it. Each result goes straight into the run's own journal, and journals are
// folded into the folder's files when a run ends. Results merge in any order, so reading one twice does no harm.
import { appendFileSync, mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GameName } from '../engine/rules.ts';
import { readRecords, writeRecords } from './files.ts';
import { blankRecord, type DealRecord, mergeRecords } from './record.ts';

const journalsIn = (folder: string, game: GameName): string[] =>
  readdirSync(folder)
    .filter((name) => name.startsWith(`${game}.`) && name.endsWith('.journal'))
    .map((name) => join(folder, name));

/** A run that was killed may have left half a line; that deal is done again. */
function readJournal(file: string): DealRecord[] {
  return readFileSync(file, 'utf8')
    .split('\n')
    .flatMap((line) => {
      try {
        const record = JSON.parse(line) as DealRecord;
        // A journal of format 1 lacks the later fields.
        return [{ ...blankRecord(record.deal), ...record }];
      } catch {
        return [];
      }
    });
}

export class SurveyStore {
  private readonly folder: string;
  private readonly game: GameName;
  private readonly journal: string;
  private readonly records = new Map<number, DealRecord>();

  constructor(folder: string, game: GameName) {
    mkdirSync(folder, { recursive: true });
    this.folder = folder;
    this.game = game;
    this.journal = join(folder, `${game}.${crypto.randomUUID()}.journal`);
    this.takeFrom(folder);
  }

  get(deal: number): DealRecord {
    return this.records.get(deal) ?? blankRecord(deal);
  }

  add(record: DealRecord): void {
    appendFileSync(this.journal, `${JSON.stringify(record)}\n`);
    this.merge(record);
  }

  /** Merges all that a folder holds, and names the journals that were read. */
  takeFrom(folder: string): string[] {
    const journals = journalsIn(folder, this.game);
    for (const record of [...readRecords(folder, this.game), ...journals.flatMap(readJournal)])
      this.merge(record);
    return journals;
  }

  /** The folder is read again first, since another run may have added to it. */
  save(): void {
    const journals = this.takeFrom(this.folder);
    if (this.records.size > 0) writeRecords(this.folder, this.game, this.records.values());
    for (const journal of journals) rmSync(journal, { force: true });
  }

  private merge(record: DealRecord): void {
    this.records.set(record.deal, mergeRecords(this.get(record.deal), record));
  }
}
