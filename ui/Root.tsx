import { type ReactNode, useLayoutEffect } from 'react'
import { type App, AppContext, useActions, useAppStore, useT } from './app.ts'
import css from './root.module.css'
import { Boundary } from './shared/Boundary.tsx'
import { useServerState } from './store/hooks.ts'

interface Props {
  sessionId?: string | undefined
  children: ReactNode
}

/** Draws nothing until the language is known, so that the other one never flashes by. */
function InChosenLanguage({ sessionId, children }: Props) {
  const { value, failure } = useServerState(sessionId)
  const { remember } = useActions()
  const { language } = useT()
  const isKnown = useAppStore((store) => 'language' in store.remembered)
  useLayoutEffect(() => value && remember('language', value.language), [value, remember])
  if (!isKnown && !failure) return null
  return (
    <div className={css.root} lang={language} data-auto-effort>
      <Boundary key={sessionId}>{children}</Boundary>
    </div>
  )
}

/** Stands around everything that we put into one of the host's slots. */
export function Root({ app, ...props }: Props & { app: App }) {
  return (
    <AppContext.Provider value={app}>
      <InChosenLanguage {...props} />
    </AppContext.Provider>
  )
}
