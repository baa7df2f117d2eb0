import css from './Dock.module.css'

/** The notes that stand in the flow above the composer. Each decides for itself whether to show. */
export function Dock({ sessionId }: { sessionId: string }) {
  return <div className={css.dock} data-session={sessionId} />
}
