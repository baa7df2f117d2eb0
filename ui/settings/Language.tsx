import { useLayoutEffect, useRef } from 'react'
import { Choice } from './controls.tsx'

const focusNewChoice = () => document.querySelector<HTMLElement>('[data-language-choice] :checked')?.focus()

/** The host draws our section anew when its name changes language, so the focus is handed to the new control. */
export function Language() {
  const box = useRef<HTMLDivElement>(null)
  useLayoutEffect(() => {
    const element = box.current!
    return () => {
      if (element.contains(document.activeElement)) setTimeout(focusNewChoice)
    }
  }, [])
  return (
    <div ref={box} data-language-choice>
      <Choice name="language" among={['auto', 'zh', 'en']} />
    </div>
  )
}
