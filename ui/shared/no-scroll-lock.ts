/**
 * The build puts this in place of react-remove-scroll. Radix draws that only around a modal popover, which we never
 * open, and it would add 3.7 kB gzipped to a script that the host's page waits for.
 */
export { Fragment as RemoveScroll } from 'react'
