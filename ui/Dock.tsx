import css from './Dock.module.css'
import { RuleOffer } from './rules/RuleOffer.tsx'
import { Unsaved } from './settings/Unsaved.tsx'
import { Welcome } from './welcome/Welcome.tsx'

/** The notes that stand in the flow above the composer. Each decides for itself whether to show. */
export function Dock({ sessionId }: { sessionId: string }) {
  return (
    <>
      <Welcome sessionId={sessionId} />
      <Unsaved />
      <div className={css.dock}>
        <RuleOffer sessionId={sessionId} />
      </div>
    </>
  )
}
