export function SettingsPanel({ sessionId }: { sessionId?: string }) {
  return <div data-session={sessionId} />
}
