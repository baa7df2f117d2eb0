import { readFile } from 'node:fs/promises'
import { LRUCache } from 'lru-cache'
import { isOff, tierOfEffort } from '../../contract/efforts.ts'
import { type Tier, tierInChinese } from '../../contract/tiers.ts'
import { fold } from '../../contract/values.ts'
import { within } from '../../deadline.ts'
import type { Skill } from '../../policy/events.ts'
import type { Agent, Context } from '../types.ts'

const PATIENCE_MS = 2000
const SKILLS_KEPT = 1000
/** More are paths in pasted text. */
const NAMES_PER_MESSAGE = 5
/** As the host finds them. */
const SKILL_NAME = /(?<=^|\s)\/([a-z0-9]+(?:-[a-z0-9]+)*)(?=\s|$)/g

export const skillNamesIn = (text: string): string[] =>
  [...new Set(Array.from(text.matchAll(SKILL_NAME), ([, name]) => name!))].slice(0, NAMES_PER_MESSAGE)

/** The host drops `effort:` from a skill's front matter, so we read that one line ourselves. */
export function tierInFrontMatter(file: string): Tier | null {
  const matter = /^\s*---\s*\n([^]*?)\n---/.exec(file)?.[1] ?? ''
  const effort = /^effort\s*:\s*["']?(\p{L}+)/mu.exec(fold(`-\n${matter}`))?.[1]
  if (!effort) return null
  return isOff(effort) ? 'low' : (tierInChinese.get(effort) ?? tierOfEffort(effort))
}

/** A skill that cannot be read is judged by its name, like any other word. */
export function createSkills(ctx: Context) {
  const cache = new LRUCache<string, Skill>({ max: SKILLS_KEPT })
  const preloaded = new Set<string | undefined>()
  const cwdOf = (agent?: Agent) =>
    agent && (ctx.get('workingDirectory')?.get(agent.session) ?? agent.session.header.cwd)
  const keyOf = (name: string, agent?: Agent) => `${name} ${cwdOf(agent)}`

  async function read(name: string, agent: Agent | undefined, cwd = cwdOf(agent)): Promise<Skill[]> {
    const found = await ctx.get('skills')?.get(name, { cwd, scope: agent })
    if (!found) return []
    const tier = found.path ? tierInFrontMatter(await readFile(found.path, 'utf8')) : null
    const skill = { name, description: found.description, tier }
    cache.set(keyOf(name, agent), skill)
    return [skill]
  }

  async function lookUp(names: string[], agent?: Agent, cwd?: string, signal?: AbortSignal): Promise<Skill[]> {
    const found = names.map((name) => within(PATIENCE_MS, read(name, agent, cwd), signal).catch(() => []))
    return (await Promise.all(found)).flat()
  }

  async function readAll(agent: Agent): Promise<void> {
    const listed = (await ctx.get('skills')?.list({ cwd: cwdOf(agent), scope: agent })) ?? []
    await Promise.allSettled(listed.map(({ name }) => read(name, agent)))
  }

  /** For hosts that cannot wait for a look-up. It goes on in the background if it is slow. */
  async function preload(agent: Agent): Promise<void> {
    if (preloaded.has(cwdOf(agent))) return
    preloaded.add(cwdOf(agent))
    await within(PATIENCE_MS, readAll(agent)).catch(() => preloaded.delete(cwdOf(agent)))
  }

  return {
    lookUp,
    preload,
    known: (names: string[], agent: Agent): Skill[] => names.flatMap((name) => cache.get(keyOf(name, agent)) ?? []),

    async refresh(): Promise<void> {
      if (preloaded.size === 0) return
      preloaded.clear()
      await Promise.all((ctx.get('agents')?.list() ?? []).map(preload))
    },
  }
}
