import { type Language, languageOf } from '../../../locale/translator.ts'
import type { Services } from '../services.ts'
import type { Context } from '../types.ts'

export type UserLanguage = ReturnType<typeof followLanguage>

function savedInHost(ctx: Context): string | undefined {
  const settings = ctx.get('settings')
  // 0.2 has no `get`.
  const locale = settings?.get
    ? settings.get('locale')
    : settings?.describe?.().find(({ ns }) => ns === 'locale')?.value
  return locale?.preference
}

/** The language for what the server writes: our setting, else the host's, else the browser's, else the machine's. */
export function followLanguage({ ctx, preferences }: Services) {
  const listeners = new Set<() => void>()
  const changed = () => listeners.forEach((listener) => listener())
  let browser: string | undefined
  let host: { tag: string | undefined } | undefined
  preferences.onChange(changed)

  return {
    onChange: (listener: () => void) => void listeners.add(listener),

    current(): Language {
      const { language } = preferences.settings()
      if (language !== 'auto') return language
      host ??= { tag: savedInHost(ctx) }
      return languageOf(host.tag ?? browser ?? new Intl.DateTimeFormat().resolvedOptions().locale)
    },

    /** After a change in the host's settings. */
    async refresh(): Promise<void> {
      // 0.2 announces a change from inside the call that we read it with.
      await Promise.resolve()
      host = undefined
      changed()
    },

    /** With no saved choice the host's page follows the browser, which only its requests reveal to us. */
    hint(acceptLanguage: string | undefined): void {
      if (!acceptLanguage || acceptLanguage === '*' || acceptLanguage === browser) return
      browser = acceptLanguage
      changed()
    },
  }
}
