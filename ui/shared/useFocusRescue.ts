import { useLayoutEffect, useRef } from 'react'

/** For a control that its own click removes: the focus goes to the nearest region around it, not to the page. */
export function useFocusRescue<T extends HTMLElement>() {
  const ref = useRef<T>(null)
  useLayoutEffect(() => {
    const element = ref.current
    return () => {
      if (element !== document.activeElement) return
      element?.closest<HTMLElement>('[tabindex="-1"]')?.focus({ preventScroll: true })
    }
  }, [])
  return ref
}
