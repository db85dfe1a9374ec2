// The best-first search that settles hard positions. It keeps only each position's key, parent and place
// in the queue, and rebuilds the board from the key.
import { board } from './board.ts';
import { ALL_STEPS, listSteps, steps } from './list-steps.ts';
import { type Outcome, spellOut, START_SLOT } from './outcome.ts';
import { Queue } from './queue.ts';
import { crowdingCost, scoreBoard } from './scoring.ts';
import { BUILD_AND_FILL, OPENING_STEP, playStep } from './steps.ts';
import { Tree } from './tree.ts';

const { KEY_WORDS, isWon, loadKey, restoreBoard, saveBoard, under } = board;

const PARENT_SLOT = START_SLOT + 1;
const STOP_CHECK_MASK = 1023;

/** Finds the steps again, since keys forget which column is which. */
function retrace(tree: Tree, node: number): number[] {
  const path = [OPENING_STEP];
  restoreBoard(START_SLOT);
  playStep(OPENING_STEP, BUILD_AND_FILL);
  for (const next of tree.pathTo(node).slice(1)) {
    saveBoard(PARENT_SLOT);
    const step = steps.subarray(0, listSteps(BUILD_AND_FILL, ALL_STEPS)).find((candidate) => {
      restoreBoard(PARENT_SLOT);
      playStep(candidate, BUILD_AND_FILL);
      return tree.find() === next;
    });
    if (step === undefined) throw new Error('The search cannot retrace its own steps');
    path.push(step);
  }
  return path;
}

/** Room for a search. A large one is left to the garbage collector afterwards, and otherwise used again. */
let spare: WeakRef<{ tree: Tree; queue: Queue }> | undefined;

function makeRoom(budget: number): { tree: Tree; queue: Queue } {
  let room = spare?.deref();
  if (!room || room.tree.capacity < budget) {
    room = { tree: new Tree(budget), queue: new Queue(budget) };
    spare = new WeakRef(room);
  }
  room.tree.clear();
  room.queue.clear();
  return room;
}

/** Searches from the loaded board. */
export function exhaust(budget: number, shouldStop: () => boolean): Outcome {
  const { tree, queue } = makeRoom(budget);
  const outcome = (verdict: Outcome['verdict'], line: number[] = []): Outcome => ({
    verdict,
    line,
    positions: tree.size,
  });
  const win = (node: number): Outcome => outcome('winnable', spellOut(retrace(tree, node), BUILD_AND_FILL));
  const strangers = under.slice();
  saveBoard(START_SLOT);
  playStep(OPENING_STEP, BUILD_AND_FILL);
  tree.add(-1);
  if (isWon()) return win(0);

  for (let node = 0, expanded = 1; node >= 0; node = queue.pop(), expanded++) {
    if ((expanded & STOP_CHECK_MASK) === 0 && shouldStop()) return outcome('unknown');
    loadKey(tree.keys, node * KEY_WORDS, strangers);
    saveBoard(PARENT_SLOT);
    const count = listSteps(BUILD_AND_FILL, ALL_STEPS);
    for (let index = 0; index < count; index++) {
      if (tree.size >= budget) return outcome('unknown');
      if (index > 0) restoreBoard(PARENT_SLOT);
      playStep(steps[index]!, BUILD_AND_FILL);
      const child = tree.add(node);
      if (child < 0) continue;
      if (isWon()) return win(child);
      queue.push(child, scoreBoard(0) + crowdingCost(tree.crowding()));
    }
  }
  return outcome('unwinnable');
}
