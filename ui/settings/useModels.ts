import { useCallback, useState } from 'react'
import type { ModelsReply } from '../../server/http/wire.ts'
import type { Failure } from '../api.ts'
import { useApp } from '../app.ts'
import { useFollow } from './useFollow.ts'

/** A failure keeps the last good list. */
export interface Catalog extends Partial<ModelsReply> {
  failure?: Failure
}

export function useModels(sessionId: string | undefined): Catalog {
  const { api } = useApp()
  const [catalog, setCatalog] = useState<Catalog>({})
  const read = useCallback(() => {
    let wanted = true
    void api
      .models(sessionId)
      .then((reply) => wanted && setCatalog((known) => (reply.ok ? reply.value : { ...known, failure: reply })))
    return () => void (wanted = false)
  }, [api, sessionId])
  useFollow(read)
  return catalog
}
