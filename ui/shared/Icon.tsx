import css from './Icon.module.css'

const paths = {
  down: 'M4.5 6.5 8 10l3.5-3.5',
  right: 'M6.5 4.5 10 8l-3.5 3.5',
  back: 'M9.5 3.5 5 8l4.5 4.5',
  close: 'm4 4 8 8m0-8-8 8',
  check: 'm3.5 8.5 3 3 6-7',
  plus: 'M8 3v10M3 8h10',
  search: 'M11.5 7a4.5 4.5 0 1 1-9 0 4.5 4.5 0 0 1 9 0Zm-1.2 3.3 3.2 3.2',
  reset: 'M2.5 3v3h3m-2.7 0A5.4 5.4 0 1 1 2.8 9.5',
  settings: 'M2 5h6m4 0h2M2 11h2m4 0h6M12 5a2 2 0 1 1-4 0 2 2 0 0 1 4 0Zm-4 6a2 2 0 1 1-4 0 2 2 0 0 1 4 0Z',
  info: 'M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM8 7.5V11m0-5.9v.1',
  warning: 'M8 2.2 14.3 13H1.7ZM8 6.5v2.7m0 1.9v.1',
  clock: 'M14 8A6 6 0 1 1 2 8a6 6 0 0 1 12 0ZM8 4.8V8l2.2 1.4',
  deeper: 'M4 8.5 8 4.5l4 4M4 12.5l4-4 4 4',
  hurry: 'M9 1.8 3.5 9H8l-1 5.2L12.5 7H8Z',
  stop: 'M4.5 4.5h7v7h-7Z',
  edit: 'm3 13 .7-3L11 2.7 13.3 5 6 12.3Z',
  trash: 'M3 4.5h10M6.5 4.5V3h3v1.5m-5 0L5 13h6l.5-8.5',
  pause: 'M6 4v8m4-8v8',
}

export type IconName = keyof typeof paths

/** Decorative: the control around it carries the name. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg className={css.icon} viewBox="0 0 16 16" aria-hidden>
      <path d={paths[name]} />
    </svg>
  )
}
