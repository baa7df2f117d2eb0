/** Tables are built at first use, so that loading the judge adds next to nothing to the host's start. */
export function once<T>(build: () => T): () => T {
  let value: T | undefined
  return () => (value ??= build())
}
