import { hasOnlyCommands, withCommands } from '../../checks.ts'
import { heavy } from '../../heavy.ts'
import type { Plan } from '../../plan.ts'
import { recentPlan } from '../../read/recent.ts'
import { keepKeys, type KeptKeys, withKeys } from '../../step-keys.ts'
import type { Seal } from './seal-store.ts'

export const sealedPlan: (text: string, commands?: string[], keys?: KeptKeys) => Plan = heavy(
  'sealedPlan',
  (text, commands, keys) => withKeys(withCommands(recentPlan(text), commands), keys),
)

/** The keys that a text's steps keep from the one that was sealed before it. */
export const keysOfText: (earlier: string, text: string, kept?: KeptKeys) => KeptKeys = heavy(
  'keysOfText',
  (earlier, text, kept) => keepKeys(recentPlan(earlier), kept, recentPlan(text)),
)

/** A text's plan as its seal has it acted on: with the commands that were allowed, and the keys that its steps were given. */
export function asSealed(text: string, seal: Seal | undefined, plan: Plan = recentPlan(text)): Plan {
  const isSame = !seal || (Object.keys(seal.keys ?? {}).length === 0 && hasOnlyCommands(plan, seal.commands))
  return isSame ? plan : sealedPlan(text, seal.commands, seal.keys)
}
