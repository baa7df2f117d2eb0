export const ran = (target, tail = '', tool = 'bash') => ({ tool, target, failed: false, tail })
export const broke = (target, tail = '', tool = 'bash') => ({ tool, target, failed: true, tail })
export const edit = (target = 'src/app.ts') => ({ tool: 'edit', target, failed: false })
export const read = (target) => ({ tool: 'read', target, failed: false, tail: `the text of ${target}` })

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).flat()

/** One step for each entry. An array is several calls in one step. */
export const steps = (...entries) =>
  entries.flatMap((entry, index) => [entry].flat().map((call) => ({ ...call, step: index + 1 })))

/** The calls with an edit of one file between each and the next. */
export const withEdits = (...calls) => steps(...calls.flatMap((call) => [edit(), call]).slice(1))
