// Counts the positions and outlines that a proof looks at, and ends it when they are spent.

/** Thrown from any depth, so that nothing half searched is written down as a failure. */
export class OutOfBudget extends Error {}

const ASK_EVERY = 2048;

export class Allowance {
  spent = 0;
  readonly budget: number;
  private readonly shouldStop: () => boolean;

  constructor(budget: number, shouldStop: () => boolean) {
    this.budget = budget;
    this.shouldStop = shouldStop;
  }

  spend(): void {
    if (this.spent >= this.budget || (this.spent % ASK_EVERY === 0 && this.shouldStop()))
      throw new OutOfBudget();
    this.spent++;
  }
}
