/**
 * The phrases of one concept. `(a|b)` offers alternatives, which may be empty. `#` is a number in digits, `%` any
 * amount above one (12, several, 两三), `@` any file, and `…` a gap of a few words in the same clause. Plurals and -ing forms need
 * no entry, nor does Traditional spelling. The longest phrase at a place hides those within it, unless it has a gap.
 */
export interface Entry {
  /** English, separated by commas. */
  en?: string
  /** English that counts only where an order begins: "run the tests", but not "the last run". */
  verbs?: string
  /** Chinese, separated by spaces. */
  zh?: string
}
