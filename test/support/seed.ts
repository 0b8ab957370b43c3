import fc from 'fast-check';

// The seed is fixed so that every run tries the same cases. `SEED=7 npm test` tries others.
const seed = Number(process.env.SEED ?? 1996);
if (!Number.isInteger(seed)) throw new Error(`SEED must be a whole number, and is "${process.env.SEED}".`);
fc.configureGlobal({ seed });
