import fc from 'fast-check';

// A failure must repeat. Set SEED to explore other cases.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 107) });
