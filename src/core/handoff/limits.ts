/** Of one step: what is read of it, and the most that a new one may have. */
export const STEP_CHARACTERS = 2000;
