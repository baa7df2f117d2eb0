import type {
  ErrorReply,
  Mode,
  ModeChange,
  ModelsReply,
  PreviewRequest,
  RemoteTestReply,
  Row,
  SettingsReply,
  State,
} from '../server/http/wire.ts'

/** `offline`: our routes did not answer. `refused`: the guard said no. `rejected`: any other 4xx or 5xx. */
export type Failure = { ok: false; kind: 'offline' | 'refused' | 'rejected'; status: number } & ErrorReply
export type Reply<T> = { ok: true; value: T } | Failure
export type Api = ReturnType<typeof createApi>

const timeoutMs = 20_000

async function read<T>(response: Response): Promise<Reply<T>> {
  const { status } = response
  if (status === 401 || status === 403) return { ok: false, kind: 'refused', status, error: '' }
  // Without our routes the host answers with its own page, and a 200.
  if (!response.headers.get('content-type')?.includes('json')) return { ok: false, kind: 'offline', status, error: '' }
  const body = await response.json()
  return response.ok ? { ok: true, value: body } : { error: '', ...body, ok: false, kind: 'rejected', status }
}

function query(values: Record<string, string | number | undefined>): string {
  const given = Object.entries(values).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]]))
  return given.length > 0 ? `?${new URLSearchParams(given)}` : ''
}

/** No call rejects. */
export function createApi() {
  async function call<T>(route: string, body?: object): Promise<Reply<T>> {
    try {
      // No leading slash: the host may be mounted under a sub-path.
      const response = await fetch(`auto-effort/${route}`, {
        signal: AbortSignal.timeout(timeoutMs),
        ...(body && { method: 'POST', headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }),
      })
      return await read<T>(response)
    } catch (error) {
      return { ok: false, kind: 'offline', status: 0, error: String(error) }
    }
  }

  return {
    state: (page: { session?: string; before?: number; limit?: number }) => call<State>(`state${query(page)}`),
    changeMode: (change: ModeChange) => call<{ mode: Mode }>('mode', change),
    dictionary: (language: string) => call<object>(`locale/${language}.json`),
    preview: (request: PreviewRequest) => call<Row>('preview', request),
    settings: () => call<SettingsReply>('settings'),
    saveSettings: (changes: Record<string, unknown>) => call<SettingsReply>('settings', changes),
    models: (session?: string) => call<ModelsReply>(`models${query({ session })}`),
    clearHistory: (session?: string) => call<object>('history/clear', { session }),
    testRemoteJudge: () => call<RemoteTestReply>('judge/test', {}),
  }
}
