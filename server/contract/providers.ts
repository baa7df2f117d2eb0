import { fold } from './values.ts'

/** Whether the setting `providers` lets the plugin adjust this one. */
export const isAdjusted = (providers: string[], provider: string): boolean =>
  providers.length === 0 || providers.some((each) => fold(each) === fold(provider))
