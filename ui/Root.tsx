import { type ReactNode, useEffect } from 'react'
import { useStore } from 'zustand'
import { type App, AppContext } from './app.ts'
import { Boundary } from './shared/Boundary.tsx'

/** Stands around everything that we put into one of the host's slots. */
export function Root({ app, sessionId, children }: { app: App; sessionId?: string; children: ReactNode }) {
  const language = useStore(app.store, (store) => store.language)
  useEffect(() => app.store.getState().watch(sessionId), [app, sessionId])
  if (language === null) return null
  return (
    <AppContext.Provider value={app}>
      <div className="ae ae-root" lang={language}>
        <Boundary key={sessionId}>{children}</Boundary>
      </div>
    </AppContext.Provider>
  )
}
