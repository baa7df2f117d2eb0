/** A throw that reaches the host replaces the whole app with an error page. */
export function contained<T>(work: () => T): T | undefined {
  try {
    return work()
  } catch (error) {
    console.error('[dsh-auto-effort]', error)
    return undefined
  }
}
