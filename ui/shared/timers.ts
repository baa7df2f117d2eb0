import { useEffect, useRef, useState } from 'react'

/** True once `condition` has held for `ms` without a break. */
export function useHasLasted(condition: boolean, ms: number): boolean {
  const [hasLasted, setLasted] = useState(false)
  if (hasLasted && !condition) setLasted(false)
  useEffect(() => {
    if (!condition) return undefined
    const timer = setTimeout(() => setLasted(true), ms)
    return () => clearTimeout(timer)
  }, [condition, ms])
  return hasLasted && condition
}

/** Calls the latest `tick` every `ms`; null pauses it. */
export function useInterval(ms: number | null, tick: () => void): void {
  const latest = useRef(tick)
  useEffect(() => {
    latest.current = tick
  })
  useEffect(() => {
    if (ms === null) return undefined
    const timer = setInterval(() => latest.current(), ms)
    return () => clearInterval(timer)
  }, [ms])
}
