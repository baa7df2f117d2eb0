import { useShallow } from 'zustand/react/shallow'
import { useAppStore } from '../app.ts'
import { selectStanding } from './steer.ts'

export const useSessionData = (sessionId: string) => useAppStore((store) => store.sessions[sessionId])
export const useStanding = (sessionId: string) => useAppStore(useShallow((store) => selectStanding(store, sessionId)))
export const useSteer = () => useAppStore((store) => store.steer)
