export const bash = (command: string, more = {}) => ({ name: 'bash', args: { command, description: 'Run', ...more } })

/** A script that makes these tool calls, one a step, and then answers. */
export const calling =
  (...tools) =>
  ({ toolResults }) =>
    toolResults.length < tools.length ? { tools: [tools[toolResults.length]] } : undefined

export const timingOut = bash(`node -e 'setTimeout(() => {}, 30000)'`, { timeoutMs: 50 })
