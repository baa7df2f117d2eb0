// Hands the host's context to probe.ts, which was loaded before the host started.
export const { inject, apply } = /** @type {any} */ (globalThis).probe
