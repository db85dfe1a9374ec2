// The best-first search that settles hard positions. It keeps only each position's key and one number, and
// rebuilds the board from the key.
import { board } from './board.ts';
import { ALL_STEPS, listSteps, steps } from './list-steps.ts';
import { type SearchResult, spellOut, START_SLOT } from './search-result.ts';
import { Queue } from './queue.ts';
import { crowdingCost, scoreBoard } from './scoring.ts';
import { BUILD_AND_FILL, OPENING_STEP, playStep } from './steps.ts';
import { Store } from './store.ts';
import { Crowds, progress } from './tree.ts';
import { pairBit, prepareKeys, twinCouldGoHome } from './twins.ts';

const { HOME_SUPPORT, game, isWon, restoreBoard, saveBoard, wanted } = board;

const PARENT_SLOT = START_SLOT + 1;
const STOP_CHECK_MASK = 1023;

// Once a position has left the queue, its link is `~(its first new child or 0 << 4 | suits)`, with a bit for each
// suit for which `twinCouldGoHome`. Children are numbered in a row, so that is enough to find every parent.
const noteOf = (firstChild: number, suits: number): number => ~((firstChild << 4) | suits);

function pathTo(store: Store, last: number): number[] {
  const parents = store.scrap();
  for (let node = 0; node < last; node++) {
    const note = ~store.links[node]!;
    if (note >> 4 > 0) parents[note >> 4] = node + 1;
  }
  for (let node = 1; node <= last; node++) parents[node] ||= parents[node - 1]!;
  const path: number[] = [];
  for (let node = last; node > 0; node = parents[node]! - 1) path.push(node);
  return path.reverse();
}

/** Finds the steps again, since keys forget which column is which. */
function retrace(store: Store, last: number): number[] {
  const path = [OPENING_STEP];
  restoreBoard(START_SLOT);
  playStep(OPENING_STEP, BUILD_AND_FILL);
  for (const next of pathTo(store, last)) {
    saveBoard(PARENT_SLOT);
    const step = steps.subarray(0, listSteps(BUILD_AND_FILL, ALL_STEPS)).find((candidate) => {
      restoreBoard(PARENT_SLOT);
      playStep(candidate, BUILD_AND_FILL);
      return store.isOnBoard(next);
    });
    if (step === undefined) throw new Error('The search cannot retrace its own steps');
    path.push(step);
  }
  return spellOut(path, BUILD_AND_FILL);
}

class LongSearch {
  readonly store: Store;
  private readonly queue: Queue;
  private readonly crowds = new Crowds(16);
  private corridor: ReadonlySet<number> | undefined;
  private budget = 0;
  /** The pairs of twins of which one card has gone home in place of the other. */
  swappedPairs = 0;

  constructor(capacity: number) {
    this.store = new Store(capacity);
    this.queue = new Queue(this.store.links);
  }

  /** Stores and queues the board if it is new. Says whether the search can go on. */
  private meet(): boolean {
    if (this.corridor?.has(progress()) === false) return true;
    const node = this.store.add();
    if (node < 0) return true;
    const crowd = this.crowds.count(progress());
    // A huge crowd scores off the queue's scale, and is searched depth first: quick to get out, but by a long way.
    this.queue.push(node, scoreBoard(0) + crowdingCost(this.corridor ? 16 * Math.sqrt(crowd) : crowd));
    return !isWon() && this.store.size < this.budget;
  }

  private expand(node: number): boolean {
    const { store } = this;
    store.load(node);
    saveBoard(PARENT_SLOT);
    let suits = 0;
    for (let suit = 0; suit < 4; suit++) if (twinCouldGoHome(suit)) suits |= 1 << suit;
    const firstChild = store.size;
    const count = listSteps(BUILD_AND_FILL, ALL_STEPS);
    let goesOn = true;
    for (let index = 0; goesOn && index < count; index++) {
      if (index > 0) restoreBoard(PARENT_SLOT);
      playStep(steps[index]!, BUILD_AND_FILL);
      goesOn = this.meet();
    }
    store.links[node] = noteOf(store.size > firstChild ? firstChild : 0, suits);
    return goesOn;
  }

  /** The steps that a position lacks, and that another with the same key would have. */
  private sendTwinsHome(node: number): boolean {
    for (let suit = 0; suit < 4; suit++) {
      if (((~this.store.links[node]! >> suit) & 1) === 0) continue;
      this.store.load(node);
      const card = wanted[suit]!;
      this.swappedPairs |= pairBit(card);
      this.store.load(node, card);
      playStep(card | (HOME_SUPPORT << 6), BUILD_AND_FILL);
      if (!this.meet()) return false;
    }
    return true;
  }

  run(budget: number, shouldStop: () => boolean, corridor?: ReadonlySet<number>): SearchResult {
    const { store, queue } = this;
    const outcome = (verdict: SearchResult['verdict'], line: number[] = []): SearchResult => ({
      verdict,
      line,
      positions: store.size,
    });
    this.budget = budget;
    this.swappedPairs = 0;
    this.corridor = corridor;
    for (const part of [store, queue, this.crowds]) part.clear();
    playStep(OPENING_STEP, BUILD_AND_FILL);

    // Twins go home only when nothing else is left, so that any win before then is a real one.
    let twinsTried = 0;
    for (let goesOn = this.meet(), turn = 1; goesOn; turn++) {
      if ((turn & STOP_CHECK_MASK) === 0 && shouldStop()) return outcome('unknown');
      const node = queue.pop();
      if (node >= 0) goesOn = this.expand(node);
      else if (twinsTried < store.size) goesOn = this.sendTwinsHome(twinsTried++);
      else return outcome('unwinnable');
    }
    return isWon() && this.swappedPairs === 0
      ? outcome('winnable', retrace(store, store.size - 1))
      : outcome('unknown');
  }
}

/** A large search is left to the garbage collector afterwards, and otherwise used again. */
let reusable: WeakRef<LongSearch> | undefined;

/** Searches from the loaded board. With a corridor, it keeps to positions of that `progress`, and proves no loss. */
export function exhaust(
  budget: number,
  shouldStop: () => boolean,
  corridor?: ReadonlySet<number>,
): SearchResult {
  let search = reusable?.deref();
  if (!search || search.store.capacity < budget) reusable = new WeakRef((search = new LongSearch(budget)));
  saveBoard(START_SLOT);
  // A win in which a card went home in place of its twin may be no win at all. The search starts again, and tells those apart.
  for (let merged = game.bySuit ? 0 : ~0, spent = 0; ; merged &= ~search.swappedPairs) {
    restoreBoard(START_SLOT);
    prepareKeys(merged);
    const { verdict, line, positions } = search.run(budget - spent, shouldStop, corridor);
    spent += positions;
    if (verdict !== 'unknown' || spent >= budget || shouldStop()) return { verdict, line, positions: spent };
  }
}
