// Apart from the solver itself, so that a caller can check options without loading it.

/** Raise this whenever the same arguments could get another answer. The survey records it. */
export const SOLVER_VERSION = 2;

export const DEFAULT_BUDGET = 5_000_000;
/** A proof's positions are slower and larger than a verdict's. This many take about ten seconds. */
export const DEFAULT_PROOF_BUDGET = 3_000_000;
export const MAX_BUDGET = 100_000_000;

/** The survey's pars were found with this effort: changing it means finding them again. */
export const DEFAULT_EFFORT = 200;
/** Enough to bring nearly every win under 100 moves. */
export const TIDYING_EFFORT = 16;
export const MAX_EFFORT = 10_000;

/** The most that a stored position takes: 20 for its key, 4 for a link, and under 8 in the hash table. */
export const BYTES_PER_POSITION = 32;
/** The same for each position of a proof's budget: two entries in each table, and the halves that those outgrew. */
export const BYTES_PER_PROOF_POSITION = 128;
