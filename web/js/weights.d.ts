// The module that crates/site/src/weights.rs makes for bundlers.

/** The address of each of the computer's weights files, by its name. */
export const WEIGHTS: Record<string, string>;
