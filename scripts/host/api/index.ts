import type { Version } from '../home.ts'
import type { Pushed } from './connection.ts'
import { connectToCurrent } from './current.ts'
import { connectToRc8 } from './rc8.ts'

/** `loginUrl` is the address that the host prints. */
export function connect(version: Version, loginUrl: string, pushed: Pushed = { logs: new Map(), asks: [] }) {
  return version === 'rc.8' ? connectToRc8(new URL(loginUrl).origin, pushed) : connectToCurrent(loginUrl, pushed)
}
