/**
 * The phrases of one concept. `(a|b)` offers alternatives, which may be empty; `#` is any number and `@` any file.
 * Plurals and -ing forms need no entry, nor does Traditional spelling. The longest phrase at a place wins.
 */
export interface Entry {
  /** English, separated by commas. */
  en?: string
  /** English that counts only where an order begins: "run the tests", but not "the last run". */
  verbs?: string
  /** Chinese, separated by spaces. */
  zh?: string
}
